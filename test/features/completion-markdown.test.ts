import { describe, expect, test } from 'vitest';
import { accept, labels } from '../support/completion';

const SKILL = '.claude/skills/a/SKILL.md';
const fenced = (yaml) => `---\n${yaml}\n---\n`;
const skill = (yaml) => ({ [SKILL]: fenced(yaml) });

describe('writing frontmatter', () => {
  test.each([
    ['‸', 'model', 'model: ‸'],
    ['name: a\nmo‸', 'model', 'name: a\nmodel: ‸'],
    ['name: a\nmo‸\neffort: low', 'model', 'name: a\nmodel: ‸\neffort: low'],
    ['description: Use it: now\nmo‸', 'model', 'description: Use it: now\nmodel: ‸'],
    ['mo‸dle: opus', 'model', 'model: opus'],
    ['‸', 'disable-model-invocation', 'disable-model-invocation: ‹true›'],
    ['‸', 'hooks', 'hooks:\n  ‸'],
    ['model: ‸', 'opus[1m]', 'model: opus[1m]'],
    ['model: o‸ # why', 'opus', 'model: opus # why'],
    ['user-invocable: ‸', 'false', 'user-invocable: false'],
    ['allowed-tools: ‸', 'Bash(…)', 'allowed-tools: Bash(‸)'],
    ['allowed-tools: Read, Gr‸', 'Grep', 'allowed-tools: Read, Grep'],
    ['allowed-tools: Read, ‸', 'Grep', 'allowed-tools: Read, Grep'],
    ['allowed-tools: Bash(git *) Gr‸ Edit', 'Grep', 'allowed-tools: Bash(git *) Grep Edit'],
    ['allowed-tools: "Read, Gr‸"', 'Grep', 'allowed-tools: "Read, Grep"'],
    ['allowed-tools: "Read, Gr‸\nname: a', 'Grep', 'allowed-tools: "Read, Grep"\nname: a'],
    ['allowed-tools: [Read, ‸]', 'Grep', 'allowed-tools: [Read, Grep]'],
    ['allowed-tools: [Read, Gr‸\nname: a', 'Grep', 'allowed-tools: [Read, Grep\nname: a'],
    ['allowed-tools:\n  - Read\n  - ‸', 'Grep', 'allowed-tools:\n  - Read\n  - Grep'],
    ['allowed-tools: >-\n  Read\n  Gr‸', 'Grep', 'allowed-tools: >-\n  Read\n  Grep'],
    ['allowed-tools: [Bash($‸)]', '${CLAUDE_SKILL_DIR}', 'allowed-tools: ["Bash(${CLAUDE_SKILL_DIR}‸)"]'],
    ['hooks: { Stop: [{ ‸ }] }', 'hooks', 'hooks: { Stop: [{ hooks: [{"type": "command", "command": "‸"}] }] }'],
    [
      'hooks:\n  Pre‸',
      'PreToolUse',
      'hooks:\n  PreToolUse:\n    - matcher: "‸"\n      hooks:\n        - type: command\n          command: ‸',
    ],
    [
      'hooks:\n  Stop:\n    ‸',
      'hook group',
      'hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: ‸',
    ],
    [
      'hooks:\n  Stop:\n    - hooks:\n        - ‸',
      'type: prompt',
      'hooks:\n  Stop:\n    - hooks:\n        - type: prompt\n          prompt: ‸',
    ],
    [
      'hooks:\n  Stop:\n    - hooks:\n        - type: http\n          u‸',
      'url',
      'hooks:\n  Stop:\n    - hooks:\n        - type: http\n          url: ‸',
    ],
  ])('%j with %s', (before, label, after) => {
    expect(accept(label, skill(before))).toBe(fenced(after));
  });

  test('keeps CRLF line ends', () => {
    expect(accept('hooks', { [SKILL]: '---\r\nname: a\r\nho‸\r\n---\r\n' })).toBe(
      '---\r\nname: a\r\nhooks:\r\n  ‸\r\n---\r\n',
    );
  });

  test('works before the closing fence is typed', () => {
    expect(accept('model', { [SKILL]: '---\nname: a\nmo‸' })).toBe('---\nname: a\nmodel: ‸');
  });

  test('quotes a value that YAML would misread', () => {
    const rule = { '.claude/rules/a.md': fenced('paths:\n  - ‸'), '@types/a.ts': '' };
    expect(accept('@types/', rule)).toBe(fenced('paths:\n  - "@types/‸"'));
  });

  test.each([
    'description: Use ‸',
    'description: ‸',
    'description: |\n  One line.\n  ‸',
    'description: One line\n  and ‸',
    '# a ‸ comment',
    'model:‸',
    'hooks: ‸',
    'hooks:\n‸\n  Stop: []',
  ])('offers nothing in %j', (yaml) => {
    expect(labels(skill(yaml))).toEqual([]);
  });

  test('puts required keys first, and leaves out those that are there', () => {
    expect(labels({ '.claude/agents/a.md': fenced('name: a\n‸\ntools: Read') }).slice(0, 2)).toEqual([
      'description',
      'disallowedTools',
    ]);
  });

  test("leaves out the keys that a plugin's agent may not set", () => {
    const agent = fenced('name: a\n‸');
    expect(labels({ '.claude/agents/a.md': agent })).toContain('permissionMode');
    expect(labels({ '.claude-plugin/plugin.json': { name: 'p' }, 'agents/a.md': agent })).not.toContain(
      'permissionMode',
    );
  });
});

describe('prose', () => {
  const body = (text) => ({ [SKILL]: `---\narguments: [issue]\n---\n${text}`, '.claude/skills/a/notes.md': '' });

  test.each(['Some ‸', '‸', 'It costs \\$‸', 'Write to me@‸'])('offers nothing in %j', (text) => {
    expect(labels(body(text))).toEqual([]);
    expect(labels({ 'CLAUDE.md': text })).toEqual([]);
  });

  test.each([
    ['Fix $‸.', '$ARGUMENTS', 'Fix $ARGUMENTS.'],
    ['Fix $is‸', '$issue', 'Fix $issue'],
    ['Fix $‸', '$0', 'Fix $0'],
    ['See ${‸}/a', '${CLAUDE_SKILL_DIR}', 'See ${CLAUDE_SKILL_DIR}/a'],
    ['See [it](${CLAUDE_SKILL_DIR}/‸)', 'notes.md', 'See [it](${CLAUDE_SKILL_DIR}/notes.md)'],
  ])('%j with %s', (before, label, after) => {
    expect(accept(label, body(before)).split('\n').at(-1)).toBe(after);
  });

  test('offers only what the kind of file substitutes', () => {
    expect(labels({ '.claude/commands/a.md': '$‸' })).toContain('${CLAUDE_SESSION_ID}');
    expect(labels({ '.claude/commands/a.md': '$‸' })).not.toContain('${CLAUDE_SKILL_DIR}');
    expect(labels({ '.claude/agents/a.md': '$‸' })).toEqual([]);
  });

  test('completes imports from the folder of the importing file', () => {
    const files = { 'docs/style guide.md': '', '~/notes.md': '' };
    expect(accept('docs/', { ...files, 'CLAUDE.md': 'See @d‸' })).toBe('See @docs/');
    expect(accept('style\\ guide.md', { ...files, '.claude/CLAUDE.md': '@../docs/‸' })).toBe(
      '@../docs/style\\ guide.md',
    );
    expect(labels({ ...files, 'CLAUDE.md': '```java\n@‸\n```' })).toEqual([]);
    expect(labels({ ...files, '.claude/rules/a.md': '@~/‸' })).toContain('notes.md');
  });
});
