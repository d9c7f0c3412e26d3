import { describe, expect, test } from 'vitest';
import { definition, links, outline, references, rename, workspaceSymbols } from '#core/index';
import { shorten } from '#core/text/paths';
import { applyEdits, slice } from '#core/text/span';
import { withCursor } from '../support/fixture';
import { HOME, PROJECT } from '../support/memory-host';

const SETTINGS = '.claude/settings.json';
const AGENT = '.claude/agents/checker.md';
const SKILL = '.claude/skills/release/SKILL.md';
const markdown = (...fields) => `---\n${fields.join('\n')}\n---\nText\n`;
const short = (file) => shorten(file, PROJECT, HOME);
const marked = (workspace, { file, span }) => `${short(file)}: ${slice(workspace.lines(file).text, span)}`;

const FILES = {
  [SETTINGS]: `{
    "agent": "reviewer", "outputStyle": "Terse", "enabledMcpjsonServers": ["db"], "skillOverrides": { "release": "on" },
    "permissions": { "deny": ["Agent(reviewer)", "Skill(release *)", "mcp__db__drop", "mcp__db2__drop"] },
    "hooks": {
      "PreToolUse": [{ "matcher": "Bash|mcp__db__.*", "hooks": [{ "type": "command", "command": "sh \\"$CLAUDE_PROJECT_DIR/guard.sh\\"" }] }],
      "SubagentStop": [{ "matcher": "Plan|reviewer", "hooks": [] }]
    }
  }`,
  [AGENT]: markdown('name: reviewer', 'description: d', 'tools: Read, mcp__db', 'skills: [release]'),
  [SKILL]: markdown('name: release', 'context: fork', 'agent: reviewer'),
  '.claude/output-styles/Terse.md': 'Be brief.',
  '.mcp.json': '{ "mcpServers": { "db2": { "command": "b" }, "db": { "command": "a" } } }',
  'guard.sh': '#!/bin/sh',
};

/** The files, with the cursor just after `before` in one of them. */
function at(file, before, more = {}) {
  const files = { ...FILES, ...more };
  const point = withCursor({ ...files, [file]: files[file].replace(before, () => `${before}‸`) });
  return {
    ...point,
    files: Object.keys(files)
      .filter((path) => !/^[~/]/.test(path))
      .map(point.workspace.disk.absolute),
  };
}

test.each([
  [SETTINGS, 'Agent(rev', `${AGENT}: reviewer`],
  [SETTINGS, 'Plan|rev', `${AGENT}: reviewer`],
  [SETTINGS, '"Ter', '.claude/output-styles/Terse.md: '],
  [SETTINGS, 'Bash|mcp__d', '.mcp.json: db'],
  [SETTINGS, '/guard', 'guard.sh: '],
  [AGENT, '[rel', `${SKILL}: release`],
])('in %s, %j leads to %s', (path, before, target) => {
  const { workspace, file, offset } = at(path, before);
  expect(marked(workspace, definition(workspace, file, offset))).toBe(target);
});

test('links lead to the files that exist', () => {
  const { workspace, file } = withCursor({
    'CLAUDE.md': '‸See @docs/a.md, @docs/gone.md and [b](b.md).',
    'docs/a.md': '',
    'b.md': '',
  });
  expect(links(workspace, file).map(({ target }) => short(target))).toEqual(['docs/a.md', 'b.md']);
});

test('references leave out a namesake in another project', () => {
  const { workspace, file, offset, files } = at(AGENT, 'name: rev', {
    [`other/${AGENT}`]: FILES[AGENT],
    [`other/${SETTINGS}`]: '{ "agent": "reviewer" }',
    '~/.claude/settings.json': '{ "permissions": { "deny": ["Agent(reviewer)"] } }',
  });
  const found = references(workspace, file, offset, files).uses.map((use) => short(use.file));
  expect(found.toSorted()).toEqual([SETTINGS, SETTINGS, SETTINGS, SKILL, '~/.claude/settings.json']);
});

describe('rename', () => {
  function renamed(path, before, name, more) {
    const { workspace, file, offset, files } = at(path, before, more);
    const { refusal, edits, changes } = rename(workspace, file, offset, name, files);
    if (refusal) return refusal;
    const texts = [...edits].map(([each, list]) => [short(each), applyEdits(workspace.lines(each).text, list)]);
    return Object.fromEntries([...texts, ...changes.map(({ from, to }) => [short(from), { movedTo: short(to) }])]);
  }
  const replaced = (pattern, name, ...paths) =>
    Object.fromEntries(paths.map((path) => [path, FILES[path].replaceAll(pattern, name)]));

  test('of a server rewrites its rules and matchers', () => {
    expect(renamed('.mcp.json', '"b" }, "d', 'store')).toEqual(
      replaced(/db(?!2)/g, 'store', SETTINGS, AGENT, '.mcp.json'),
    );
  });

  test('of an agent starts from any use', () => {
    expect(renamed(SKILL, 'agent: r', 'critic')).toEqual(replaced('reviewer', 'critic', SETTINGS, AGENT, SKILL));
  });

  test('of a skill moves its folder', () => {
    expect(renamed(AGENT, '[rel', 'ship')).toEqual({
      ...replaced('release', 'ship', SETTINGS, AGENT, SKILL),
      '.claude/skills/release': { movedTo: '.claude/skills/ship' },
    });
  });

  test('of a style without a name moves its file', () => {
    expect(renamed(SETTINGS, '"Ter', 'Very "short"')).toEqual({
      ...replaced('Terse', String.raw`Very \"short\"`, SETTINGS),
      '.claude/output-styles/Terse.md': { movedTo: '.claude/output-styles/Very "short".md' },
    });
  });

  test("in a plugin keeps the plugin's prefix", () => {
    const kit = {
      'kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
      'kit/.mcp.json': '{ "api": { "command": "a" } }',
      'kit/agents/a.md': markdown('name: a', 'description: d', 'tools: mcp__plugin_kit_api__get'),
    };
    expect(renamed('kit/.mcp.json', '"a', 'web', kit)['kit/agents/a.md']).toContain('tools: mcp__plugin_kit_web__get');
  });

  test.each([
    ['a name that is taken', 'db2', {}, 'is taken'],
    ['a name that rules cannot hold', 'a__b', {}, 'letters and digits'],
    [
      'to leave a managed rule behind',
      'store',
      { '/etc/claude-code/managed-settings.json': '{ "permissions": { "deny": ["mcp__db"] } }' },
      'managed-settings.json',
    ],
  ])('refuses %s', (_why, name, more, refusal) => {
    expect(renamed(SETTINGS, '["d', name, more)).toContain(refusal);
  });
});

test('the outline has the keys and the headings, without secrets', () => {
  const rule = 'Bash(curl -H "Authorization: Bearer abc123def456")';
  const { workspace, file } = withCursor({
    [SKILL]: `${markdown('allowed-tools:', `  - '${rule}'`)}‸# A\n\`\`\`\n# no\n\`\`\`\n## B\n# C\n`,
  });
  const names = (items) =>
    items.map(({ name, children }) => (children.length > 0 ? { [name]: names(children) } : name));
  expect(names(outline(workspace, file))).toEqual([
    { Frontmatter: [{ 'allowed-tools': [rule.replace('abc123def456', '••••')] }] },
    { A: ['B'] },
    'C',
  ]);
});

test('workspace symbols match by letters in order', () => {
  const { workspace, files } = at(AGENT, '');
  expect(
    workspaceSymbols(workspace, 'RE', files)
      .map(({ kind, name }) => `${kind} ${name}`)
      .toSorted(),
  ).toEqual(['agent reviewer', 'output-style Terse', 'skill release']);
});
