import { describe, expect, test } from 'vitest';
import { afterFix, findingsIn, fixesOf, summarize } from '../support/findings';

const SKILL = '.claude/skills/ship/SKILL.md';
const SETTINGS = '.claude/settings.json';
const MANIFEST = '.claude-plugin/plugin.json';

const markdown = (fields, body = 'Text.') => ['---', 'description: d', ...fields, '---', body, ''].join('\n');
const hook = (command) => ({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
const server = (definition) => ({ '.mcp.json': { mcpServers: { notes: definition } } });

describe('nothing is said about', () => {
  test.each([
    ['the supporting files of a skill', { [SKILL]: markdown([]), '.claude/skills/ship/sample/SKILL.md': markdown([]) }],
    ['a README among skills', { '.claude/skills/README.md': '# Skills' }],
    ['a flat file that memory points at', { '.claude/skills/git.md': 'x', 'CLAUDE.md': 'See .claude/skills/git.md.' }],
    [
      'servers that a script passes by flag',
      {
        '.claude/mcp.json': { mcpServers: {} },
        'package.json': { scripts: { ai: 'claude --mcp-config .claude/mcp.json' } },
      },
    ],
    ['unrelated files', { 'agents/a.md': markdown([]), 'settings.json': { hooks: 1 }, 'docs/claude.md': 'x' }],
    [
      'at signs that are no imports',
      { 'CLAUDE.md': 'Ask @alice or @org/docs-team. Use @types/node, @vue/core.js, @app.route and @/lib/api.ts.' },
    ],
    [
      'a near import that is code, names no file or is imported as well',
      { 'CLAUDE.md': '`(@a.md)` (@none.md) (@b.md) @b.md\n```\n@import a.md\n```', 'a.md': 'x', 'b.md': 'x' },
    ],
    ['a script that is tested for', { [SETTINGS]: hook('[ -x ./local.sh ] && ./local.sh') }],
    ["a script of each project in the user's settings", { '~/.claude/settings.json': hook('./check.sh') }],
    ['a bare script that is not nearby', { [SETTINGS]: hook('notify.sh') }],
    ['a second manifest for another tool', { [MANIFEST]: { name: 'p' }, 'plugin.json': { name: 'p' } }],
    [
      "a plugin's command that leaves its skill to Claude",
      {
        [MANIFEST]: { name: 'p' },
        'skills/a/SKILL.md': markdown([]),
        'commands/a.md': markdown(['disable-model-invocation: true']),
      },
    ],
    [
      "a plugin's namesakes in different folders",
      { [MANIFEST]: { name: 'p' }, 'agents/a.md': markdown(['name: x']), 'agents/more/b.md': markdown(['name: x']) },
    ],
    ['a package', server({ command: 'npx', args: ['-y', '@team/notes'] })],
    ['a script in another folder', server({ command: 'uv', args: ['--directory', '${DIR}', 'run', 'main.py'] })],
    [
      'a program with spaces in its path',
      server({ command: '${HOME}/My Tools/notes', env: {} }),
      { '~/My Tools/notes': '#!' },
    ],
    ['links in code and to no file', { [SKILL]: markdown([], '`[a](a.md)` [b](url)\n```\n[c](c.md)\n```') }],
    ['a skill about plugins', { [SKILL]: markdown([], 'Write `${CLAUDE_PLUGIN_ROOT}/scripts/x.sh` in hooks.') }],
    ["awk's fields and prices", { [SKILL]: markdown([], "It costs $1.50.\n```sh\nawk '{print $1}'\n```") }],
    ['an exclamation mark in code', { [SKILL]: markdown([], 'Use `a !` and `make x`.') }],
    ['a stand-in for a token', server({ command: 'x', env: { TOKEN: 'ghp_xxxxxxxxxxxxxxxxxxxxxxxx' } })],
    [
      'what the plugins of one marketplace say of each other',
      {
        '.claude-plugin/marketplace.json': {
          name: 'm',
          owner: { name: 'o' },
          plugins: ['a', 'b'].map((name) => ({ name, source: `./${name}` })),
        },
        'a/agents/scout.md': markdown(['name: scout', 'skills: ship', 'tools: mcp__plugin_b_db__query']),
        'b/skills/ship/SKILL.md': markdown(['context: fork', 'agent: a:scout']),
        'b/.mcp.json': { db: { command: 'db' } },
      },
    ],
  ])('%s', (_, files, more = {}) => expect(summarize({ ...files, ...more })).toEqual([]));
});

describe('only a note is made of', () => {
  test.each([
    ['unknown-name: jira', { [SETTINGS]: { permissions: { allow: ['mcp__jira__get', 'mcp__jira__list'] } } }],
    ['unknown-name: kit:scout', { [SKILL]: markdown(['context: fork', 'agent: kit:scout']) }],
    ['missing-script: dist/index.js', server({ command: 'node', args: ['dist/index.js'] })],
    ['dead-import: @~/notes.md', { 'CLAUDE.md': '@~/notes.md' }],
    ['name-clash: Clear.', { '.claude/commands/clear.md': 'Clear.' }],
    ['name-clash: ---', { [SKILL]: markdown([]), '~/.claude/skills/ship/SKILL.md': markdown([]) }],
    ['blocked-inline-command: !`make x`', { [SKILL]: markdown([], '```\n!`make x`\n```') }],
  ])('%s', (expected, files) => expect(summarize(files)).toEqual([`info ${expected}`]));
});

describe('within a plugin', () => {
  test.each([
    ['---', { 'skills/a/SKILL.md': markdown([]), 'commands/a.md': markdown([]) }],
    ['name: a', { 'agents/a.md': markdown([]), 'agents/b.md': markdown(['name: a']) }],
    ['name: a', { 'output-styles/a.md': markdown([]), 'output-styles/b.md': markdown(['name: a']) }],
  ])('names clash at %s', (text, files) =>
    expect(summarize({ [MANIFEST]: { name: 'p' }, ...files })).toEqual([`warning name-clash: ${text}`]),
  );
});

describe('the first fix', () => {
  test.each([
    [
      'moves a grouped skill with its files',
      { '.claude/skills/a/ship/SKILL.md': markdown([]), '.claude/skills/a/ship/x.sh': 'x' },
      '.claude/skills/ship/x.sh',
      'x',
    ],
    [
      'anchors the script of a plugin',
      { 'hooks/hooks.json': hook('./a.sh -v'), [MANIFEST]: { name: 'p' }, 'a.sh': '#!' },
      'hooks/hooks.json',
      String.raw`"\"${'$'}{CLAUDE_PLUGIN_ROOT}/a.sh\" -v"`,
    ],
    [
      'anchors a bare script',
      { [SETTINGS]: hook('a.sh -v'), '.claude/hooks/a.sh': '#!' },
      SETTINGS,
      String.raw`"\"${'$'}{CLAUDE_PROJECT_DIR}/.claude/hooks/a.sh\" -v"`,
    ],
    [
      "moves a manifest from its plugin's root",
      {
        '.claude-plugin/marketplace.json': { name: 'm', owner: { name: 'o' }, plugins: [{ name: 'a', source: './a' }] },
        'a/plugin.json': { name: 'a' },
      },
      `a/${MANIFEST}`,
      '"name"',
    ],
    ['creates a script that can run', { [SETTINGS]: hook('./a.py') }, 'a.py', '#!/usr/bin/env python3'],
    ['creates a linked file', { [SKILL]: markdown([], '[a](docs/a.md)') }, '.claude/skills/ship/docs/a.md', ''],
    [
      'escapes the space of an import',
      { 'CLAUDE.md': '\uFEFF# Ü\r\n@a b.md\r\n', 'a b.md': 'x' },
      'CLAUDE.md',
      '\r\n@a\\ b.md\r\n',
    ],
    [
      'renumbers every argument',
      { [SKILL]: markdown(['argument-hint: <a> <b>'], 'Copy $1 to $ARGUMENTS[2].') },
      SKILL,
      'Copy $0 to $ARGUMENTS[1].',
    ],
    [
      "prefixes a plugin's own server",
      {
        'agents/a.md': markdown(['tools: mcp__db__query']),
        [MANIFEST]: { name: 'p', mcpServers: { db: { command: 'db' } } },
      },
      'agents/a.md',
      'mcp__plugin_p_db__query',
    ],
  ])('%s', (_, files, file, expected) => {
    const [finding] = findingsIn({ files });
    const fixed = afterFix({ files }, finding, fixesOf(finding)[0]);
    expect(fixed.files[`/home/user/project/${file}`]).toContain(expected);
    expect(findingsIn(fixed)).toEqual([]);
  });
});

describe('a token', () => {
  const token = ['ghp', 'R7kq2Vd9Lm4Xz8Pw1Ty6Nb3Hs5'].join('_');
  const settings = { env: { GITHUB: token } };
  const reported = (scenario) => findingsIn(scenario).filter(({ code }) => code === 'committed-secret');

  test('is marked, and never repeated', () => {
    const findings = reported({ files: { [SETTINGS]: settings, [SKILL]: markdown([], `Use ${token}.`) } });
    expect(findings.map(({ text }) => text)).toEqual([token, token]);
    expect(findings.map(({ message }) => message).join()).not.toContain(token);
  });

  test('counts only in a file that git would take', () => {
    const local = '.claude/settings.local.json';
    expect(reported({ files: { [local]: settings } })).toEqual([]);
    expect(reported({ files: { [SETTINGS]: settings, '.gitignore': '.claude/\n' } })).toEqual([]);
    expect(reported({ files: { [local]: settings }, tracked: [local] })).toHaveLength(1);
  });

  test('counts in a file that a nearer .gitignore brings back, unless its folder is ignored', () => {
    const files = { [SETTINGS]: settings, '.claude/.gitignore': '!/settings.json\n' };
    expect(reported({ files: { ...files, '.gitignore': '*.json\n' } })).toHaveLength(1);
    expect(reported({ files: { ...files, '.gitignore': '.claude/\n' } })).toEqual([]);
  });

  test('does not count in a file that a .gitignore with a BOM names on its first line', () => {
    expect(reported({ files: { [SETTINGS]: settings, '.gitignore': '\uFEFF.claude/\r\n' } })).toEqual([]);
  });
});

test('an unquoted project folder is reported where its path has a space', () => {
  const project = (folder) => ({
    [`${folder}/${SETTINGS}`]: hook('$CLAUDE_PROJECT_DIR/a.sh'),
    [`${folder}/a.sh`]: '#!',
  });
  expect(summarize(project('app'))).toEqual([]);
  expect(summarize(project('my app'))).toEqual(['warning missing-script: $CLAUDE_PROJECT_DIR/a.sh']);
});

test("another maker's model is a warning, unless the settings point at a gateway", () => {
  const agent = { '.claude/agents/a.md': '---\nname: a\ndescription: d\nmodel: gpt-4\n---\n' };
  expect(summarize(agent)).toEqual(['warning unknown-model: gpt-4']);
  expect(
    summarize({ ...agent, '~/.claude/settings.json': { env: { ANTHROPIC_BASE_URL: 'https://example.com' } } }),
  ).toEqual([]);
});
