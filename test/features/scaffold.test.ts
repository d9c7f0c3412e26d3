import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOOK_EVENTS } from '#schemas/catalog/events';
import { configurationAt } from '#core/index';
import { slice } from '#core/text/span';
import { findingsIn } from '../support/findings';
import { workspaceOf } from '../support/fixture';
import { HOME, MANAGED, PROJECT } from '../support/memory-host';
import { built, progress } from '../support/scaffold';

const configurationOf = (scenario) => configurationAt(workspaceOf(scenario), PROJECT);
const messages = (scenario) => findingsIn(scenario).map(({ message }) => message);
const next = (recipe, answers, files = {}, options?) => progress(recipe, answers, { files }, options).next;
const json = ({ files }, path) => JSON.parse(files[`${PROJECT}/${path}`]);

const PLUGIN = `${PROJECT}/.claude/skills/kit`;
const withPlugin = { files: { [`${PLUGIN}/.claude-plugin/plugin.json`]: { name: 'kit' } } };
const policy = (settings) => ({ [`${MANAGED}/managed-settings.json`]: settings });

const ANSWERS = {
  name: 'tidy',
  description: 'Tidies up.',
  tools: 'read',
  paths: '',
  purpose: 'block-command',
  text: 'git push',
  target: 'npx -y tidy-server',
};

describe.each([
  ['skill', 'skills', ['project', 'user', PLUGIN]],
  ['agent', 'agents', ['project', 'user', PLUGIN]],
  ['output-style', 'outputStyles', ['project', 'user', PLUGIN]],
  ['rule', 'memory', ['project', 'user']],
  ['hook', 'hooks', ['project', 'local', 'user', PLUGIN]],
  ['mcp-server', 'mcpServers', ['project', PLUGIN]],
  ['plugin', 'plugins', ['project', 'user']],
])('a new %s', (recipe, section, scopes) => {
  test('is offered in the scopes where it works', () => {
    expect(next(recipe, {}, withPlugin.files).options.map(({ key }) => key)).toEqual(scopes);
  });

  test.each(scopes)('loads from %s, without a finding', (scope) => {
    const after = built(recipe, { ...ANSWERS, scope }, withPlugin);
    const known = configurationOf(withPlugin)[section].map(({ file }) => file);
    expect(configurationOf(after)[section].filter(({ file }) => !known.includes(file))).toMatchObject([
      {
        scope: scope === PLUGIN ? 'plugin' : scope,
        status: recipe === 'mcp-server' && scope === 'project' ? 'unapproved' : 'active',
      },
    ]);
    expect(messages(after)).toEqual([]);
    expect(after.files).not.toHaveProperty([`${HOME}/.claude.json`]);
  });
});

const pieces = [
  ...'"\'\\#:-*&!|>%@`[]{},?~ \t\u0085\u2028\uFEFF\0é語😀',
  '---',
  ': ',
  ' #',
  'true',
  'null',
  '1e3',
  'No',
  'word',
];
const awkward = fc
  .oneof(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 }), fc.string({ unit: 'grapheme' }))
  .map((text) => text.trim())
  .filter(Boolean);
const names = fc.oneof(awkward, fc.constantFrom('true', 'null', '007', '1e3', '0x1f', '2024-01-01', 'no', 'a-b'));

describe('what the user types', () => {
  test.each([
    ['skill', 'skills'],
    ['agent', 'agents'],
    ['output-style', 'outputStyles'],
  ])('is read back from a %s as it was typed, or the name is refused', (recipe, section) => {
    fc.assert(
      fc.property(names, awkward, (name, description) => {
        fc.pre(!description.includes('\\n'));
        const answers = { ...ANSWERS, scope: 'project', name, description };
        if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name)) return void expect(next(recipe, answers).field).toBe('name');
        const after = built(recipe, answers);
        expect(configurationOf(after)[section]).toMatchObject([{ name, description, status: 'active' }]);
        expect(messages(after)).toEqual([]);
      }),
      { numRuns: 200 },
    );
  });

  test('is read back from a plugin', () => {
    fc.assert(
      fc.property(awkward, (description) => {
        const after = built('plugin', { scope: 'project', name: '007', description });
        expect(json(after, '.claude/skills/007/.claude-plugin/plugin.json')).toMatchObject({ description });
        expect(messages(after)).toEqual([]);
      }),
    );
  });

  test('becomes the globs of a rule', () => {
    const files = { 'src/a.ts': '', 'test/b.py': '' };
    const after = built('rule', { scope: 'project', name: 'a', paths: '**/*.{ts,tsx}, ./test/**,' }, { files });
    expect(after.blueprint.files[0].text).toContain('paths:\n  - "**/*.{ts,tsx}"\n  - "test/**"\n---');
    expect(messages(after)).toEqual([]);
  });

  test('is followed by a selected placeholder', () => {
    const { files, cursor } = built('skill', { ...ANSWERS, scope: 'user' }).blueprint;
    expect(slice(files[0].text, cursor.span)).toBe('Say what Claude should do, step by step.');
  });
});

describe('a name', () => {
  const agent = '---\nname: tidy\ndescription: x\n---\n';

  test.each([
    ['skill', 'Crème Brûlée!', {}, '`creme-brulee`'],
    ['skill', '../up', {}, 'lower-case'],
    ['skill', 'nul', {}, 'Windows'],
    ['skill', 'a'.repeat(65), {}, '64'],
    ['skill', 'synced', {}, 'your account'],
    ['skill', 'tidy', { '.claude/skills/Tidy/notes.txt': '' }, 'already exists'],
    ['skill', 'tidy', { '~/.claude/commands/tidy.md': 'x' }, 'Your personal command in `~/.claude/commands/tidy.md`'],
    ['agent', 'tidy', { '.claude/agents/team/other.md': agent }, "The project's agent"],
    ['agent', 'tidy', { '.claude/agents/tidy.md': 'broken' }, 'already exists'],
    ['rule', 'tidy', { '.claude/rules/tidy.md': '' }, 'already exists'],
    ['output-style', 'tidy', { '~/.claude/output-styles/tidy.md': 'x' }, 'Your personal style'],
    ['plugin', 'tidy', { '.claude/skills/tidy/SKILL.md': 'x' }, 'already exists'],
    ['mcp-server', 'workspace', {}, 'keeps this name'],
    ['mcp-server', 'tidy', { '.mcp.json': { mcpServers: { tidy: {} } } }, 'already has'],
    ['mcp-server', 'tidy', { '~/.claude.json': { mcpServers: { tidy: { command: 'x' } } } }, 'Your personal server'],
  ])('is refused for a %s: %s, %j', (recipe, name, files, problem) => {
    expect(next(recipe, { ...ANSWERS, scope: 'project', name }, files)).toMatchObject({
      field: 'name',
      problem: expect.stringContaining(problem),
    });
  });

  test("that is Claude Code's own is taken with a warning", () => {
    expect(progress('skill', { scope: 'project', name: 'verify' })).toMatchObject({
      next: { field: 'description' },
      warnings: { name: expect.stringContaining('`/verify` of its own') },
    });
  });
});

describe('nothing is planned', () => {
  const settings = '.claude/settings.json';

  test.each([
    ['hook', { [settings]: '{ "model": "opus", }' }, 'Mend `.claude/settings.json` first'],
    ['hook', { [settings]: { cleanupPeriodDays: 'x' } }, '`cleanupPeriodDays` must be'],
    ['mcp-server', { '.mcp.json': '{ // none\n}' }, 'Mend `.mcp.json` first'],
    ['skill', policy({ strictPluginOnlyCustomization: ['skills'] }), 'strictPluginOnlyCustomization'],
    ['plugin', policy({ strictKnownMarketplaces: [] }), 'strictKnownMarketplaces'],
  ])('for a %s, before any typing, given %j', (recipe, files, reason) => {
    expect(next(recipe, { scope: 'project' }, files).refusal).toContain(reason);
  });

  test.each([
    ['hook', {}, policy({ allowManagedHooksOnly: true }), 'allowManagedHooksOnly'],
    ['hook', { purpose: 'Stop' }, { [settings]: { hooks: { Stop: 'keep me' } } }, 'Something else stands'],
    ['hook', { text: 'a\nREASON\nb' }, {}, 'one line'],
    ['hook', { purpose: 'PostToolUse', matcher: 'bash' }, {}, '`Bash`'],
    ['mcp-server', {}, policy({ allowedMcpServers: [], enableAllProjectMcpServers: true }), 'allowedMcpServers'],
  ])('for a %s that would not work: %j, %j', (recipe, answers, files, reason) => {
    const { problem, refusal } = next(recipe, { ...ANSWERS, scope: 'project', ...answers }, files);
    expect(problem ?? refusal).toContain(reason);
  });

  test('in a plugin whose manifest names other agents', () => {
    const files = { [`${PLUGIN}/.claude-plugin/plugin.json`]: { name: 'kit', agents: ['./one.md'] } };
    expect(next('agent', { scope: PLUGIN }, files).refusal).toContain('not on offer');
  });
});

describe('a hook', () => {
  test.each([...HOOK_EVENTS.keys()])('on %s has no finding', (purpose) => {
    const after = built('hook', { scope: 'project', purpose, matcher: purpose === 'FileChanged' ? '.env' : '' });
    expect(configurationOf(after).hooks).toMatchObject([{ event: purpose, status: 'active' }]);
    expect(messages(after)).toEqual([]);
  });

  test('joins those that are there, and its script takes a free name', () => {
    const answers = { ...ANSWERS, scope: 'project' };
    const { PreToolUse } = json(built('hook', answers, built('hook', answers)), '.claude/settings.json').hooks;
    expect(PreToolUse.map(({ hooks }) => hooks[0].command)).toEqual([
      'sh "$CLAUDE_PROJECT_DIR/.claude/hooks/block-git-push.sh"',
      'sh "$CLAUDE_PROJECT_DIR/.claude/hooks/block-git-push-2.sh"',
    ]);
  });

  test('is a PowerShell script on Windows', () => {
    const windows = { platform: 'win32', home: 'C:/Users/A B', project: 'C:/work' };
    const { files } = built('hook', { ...ANSWERS, scope: 'user', text: "it's ’" }, {}, windows);
    const [handler] = JSON.parse(files['C:/Users/A B/.claude/settings.json']).hooks.PreToolUse[0].hooks;
    expect(handler.command).toBe('powershell.exe');
    expect(files[handler.args.at(-1)]).toContain("IndexOf('it''s ’’',");
  });
});

describe('an MCP server', () => {
  const answers = (target, token = '') => ({ name: 'tidy', target, token });
  const definition = (...given) => json(built('mcp-server', answers(...given)), '.mcp.json').mcpServers.tidy;

  test.each([
    ['https://example.com/mcp', { type: 'http', url: 'https://example.com/mcp' }],
    ['https://example.com/sse', { type: 'sse', url: 'https://example.com/sse' }],
    ['uvx "two words" \'$kept\' ~/a $DIR/b', { command: 'uvx', args: ['two words', '$kept', '${HOME}/a', '${DIR}/b'] }],
    ['API_KEY=$KEY MODE=a=b serve', { command: 'serve', env: { API_KEY: '${KEY}', MODE: 'a=b' } }],
  ])('is read from %s', (target, expected) => expect(definition(target)).toEqual(expected));

  test('takes its token from a variable', () => {
    expect(definition('https://example.com/mcp', 'TOKEN').headers).toEqual({ Authorization: 'Bearer ${TOKEN}' });
  });

  test('keeps the backslashes of Windows', () => {
    const { edits } = next('mcp-server', answers(String.raw`serve C:\a "D:\b c"`), {}, { platform: 'win32' });
    expect(edits[0].edit.text).toMatch(/"C:\\\\a",\s*"D:\\\\b c"/);
  });

  test.each([
    ['API_KEY=hunter2 serve', '', 'secret'],
    ['serve --token hunter2', '', 'secret'],
    ['serve postgres://me:hunter2@localhost/db', '', 'secret'],
    ['https://example.com/mcp?api_key=hunter2', '', 'secret'],
    ['https://example.com/mcp', 'hunter2', 'name of a variable'],
    ['https://example.com/mcp', 'HUNTER2'.repeat(4), 'name of a variable'],
    ['cd x && serve', '', 'one program'],
    ['serve "x', '', 'not closed'],
    ['claude mcp add x -- serve', '', 'after `--`'],
  ])('is refused for %s %s', (target, token, reason) => {
    const { problem } = next('mcp-server', answers(target, token));
    expect(problem).toContain(reason);
    expect(problem).not.toMatch(/hunter2/i);
  });

  test("does not hide those at the top of a plugin's file", () => {
    const files = { ...withPlugin.files, [`${PLUGIN}/.mcp.json`]: { first: { command: 'a' } } };
    const after = built('mcp-server', { ...ANSWERS, scope: PLUGIN }, { files });
    const loaded = configurationOf(after).mcpServers.map(({ name }) => name);
    expect(loaded.toSorted()).toEqual(['plugin:kit:first', 'plugin:kit:tidy']);
  });
});

describe('converting a command', () => {
  const commands = `${PROJECT}/.claude/commands`;

  test.each([
    ['a.md', 'a', '---\ndescription: x # why\n---\nDo $ARGUMENTS', undefined],
    ['a.md', 'a', 'No frontmatter', undefined],
    ['git/push.md', 'git-push', 'Push', '---\nname: git:push\n---\n\nPush'],
    [
      'git/push.md',
      'git-push',
      '\uFEFF---\r\nmodel: opus\r\n---\r\nx',
      '\uFEFF---\r\nname: git:push\r\nmodel: opus\r\n---\r\nx',
    ],
    ['a.md', 'a', '---\nname: Other\nmodel: opus\n---\nx', '---\nname: a # was: Other\nmodel: opus\n---\nx'],
    ['a.md', 'a', '---\nname:\nmodel: opus\n---\nx', '---\nname: a\nmodel: opus\n---\nx'],
    ['a.md', 'a', 'x\n[1](../../a%20b.md#top) [2](url)', 'x\n[1](../../../a%20b.md#top) [2](url)'],
  ])('keeps the name and the text of %s (%#)', (path, folder, text, expected = text) => {
    const before = { files: { [`${commands}/${path}`]: text, 'a b.md': '' } };
    const after = built('convert-command', { file: `${commands}/${path}` }, before);
    expect(after.files[`${PROJECT}/.claude/skills/${folder}/SKILL.md`]).toBe(expected);
    const [{ name, description }] = configurationOf(before).skills;
    expect(configurationOf(after).skills).toMatchObject([{ kind: 'skill', name, description, status: 'active' }]);
  });

  test('keeps a personal one personal', () => {
    const file = `${HOME}/.claude/commands/a.md`;
    expect(next('convert-command', { file }, { [file]: 'x' }).move.to).toBe(`${HOME}/.claude/skills/a/SKILL.md`);
  });

  test.each([
    ['a/b.md', 'x', { '.claude/skills/a-b/notes.md': '' }, 'already exists'],
    ['a/b.md', 'x', { '.claude/commands/a-b.md': 'y' }, 'has this name'],
    ['a/b.md', 'x', { '.claude/settings.json': { skillOverrides: { 'a:b': 'off' } } }, 'skillOverrides'],
    ['a.md', 'x', { '~/.claude/commands/a.md': 'y' }, 'not in effect'],
    ['a.md', '---\npaths: src/**\n---\nx', {}, '`paths`'],
    ['a.md', '---\na: b\nc\n---\nx', {}, 'Mend the command'],
    ['a/SKILL.md', 'x', {}, 'whole folder'],
    ['Synced.md', 'x', {}, 'skills of your account'],
  ])('is refused where it would change something: %s, %j, %j', (path, text, others, reason) => {
    const file = `${commands}/${path}`;
    expect(next('convert-command', { file }, { [file]: text, ...others }).refusal).toContain(reason);
  });
});
