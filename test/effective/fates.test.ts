import { describe, expect, test, vi } from 'vitest';
import { agentTools } from '#core/index';
import { configurationAt } from '#core/effective/configuration';
import { MergedSettings } from '#core/effective/settings/settings';
import { slice } from '#core/text/span';
import { workspaceOf } from '../support/fixture';
import { PROJECT } from '../support/memory-host';
import { configurationOf, LOCAL, MANAGED_FILE, markdown, PROJECT_FILE, USER } from './support';

const resolve = (files, scenario) => configurationOf({ files, ...scenario });
const fates = (entries, label) =>
  entries.map((entry) => `${entry.scope} ${label(entry)}: ${entry.status}${entry.reason ? `, ${entry.reason}` : ''}`);
const byName = ({ name }) => name;
const stop = (command) => ({ Stop: [{ hooks: [{ type: 'command', command }] }] });

describe('settings', () => {
  test('each value says what became of it', () => {
    const { entries } = resolve({
      [USER]: { language: 'a', disableRemoteControl: true, companyAnnouncements: ['x'], theme: 'sepia' },
      [PROJECT_FILE]: { language: 'b', disableRemoteControl: false, companyAnnouncements: ['x'], claudeMd: 'c' },
      [LOCAL]: { verbose: 'yes' },
    }).settings;
    expect(fates(entries, ({ path }) => path.join('.'))).toEqual([
      expect.stringMatching(/^local verbose: invalid, Claude Code ignores the whole file: `verbose` must/),
      'project language: active',
      'project disableRemoteControl: overridden, overridden by the stricter value in your personal settings',
      'project companyAnnouncements: overridden, already listed in your personal settings',
      'project claudeMd: disabled, only managed settings may set it',
      "user language: overridden, overridden by the project's settings",
      'user disableRemoteControl: active',
      'user companyAnnouncements: active',
      expect.stringMatching(/^user theme: invalid, `theme` must/),
    ]);
  });

  test('a loser points at the text of its winner', () => {
    const { entries, files } = resolve({ [USER]: { env: { A: '1' } }, [LOCAL]: { env: { A: '2' } } }).settings;
    expect(slice(files[1].text, entries[1].winner.span)).toBe('"A": "2"');
  });

  test('a bad managed restriction is active, with the value that it fails to', () => {
    const [entry] = resolve({ [MANAGED_FILE]: { allowedMcpServers: { a: 1 } } }).settings.entries;
    expect(entry).toMatchObject({ status: 'active', value: [], reason: expect.stringContaining('strictest value') });
  });

  test('a request rule counts only on macOS, unless it closes whole hosts', () => {
    const network = { allow: ['a.example'], deny: ['b.example', { domain: 'c.example', path: '/x' }] };
    const statuses = (platform) =>
      new MergedSettings(resolve({ [USER]: { sandbox: { network } } }).settings.files, platform).entries.map(
        ({ status }) => status,
      );
    expect(statuses('linux')).toEqual(['disabled', 'active', 'disabled']);
    expect(statuses('darwin')).toEqual(['active', 'active', 'active']);
  });

  test('a managed grant names the unreadable list that withholds it', () => {
    const [entry] = resolve({ [MANAGED_FILE]: { permissions: { allow: ['Read'], deny: 'Edit' } } }).settings.entries;
    expect(entry).toMatchObject({ status: 'disabled', reason: 'Claude Code cannot read `deny` in this file' });
  });
});

describe('permissions', () => {
  test('rules that are not in effect stay listed', () => {
    const files = {
      [PROJECT_FILE]: { permissions: { allow: ['Edit', 'bash(x)'], deny: ['Task', 'Agent'] } },
      [LOCAL]: '{"permissions":{"deny":["Read"]},}',
    };
    expect(fates(resolve(files, { trusted: false }).permissions.rules, ({ rule }) => rule)).toEqual([
      expect.stringMatching(/^local Read: invalid, Claude Code ignores the whole file/),
      'project Edit: untrusted, waits for you to trust this folder in Claude Code',
      'project bash(x): invalid, Claude Code skips it as malformed',
      'project Agent: active',
      'project Agent: overridden, the same rule is already listed',
    ]);
  });

  const mode = (defaultMode, more) => ({ permissions: { defaultMode, ...more } });
  const NO_BYPASS = { disableBypassPermissionsMode: 'disable' };
  test.each([
    [{ [USER]: mode('acceptEdits'), [PROJECT_FILE]: mode('bypassPermissions') }, undefined, 'acceptEdits'],
    [{ [USER]: mode('acceptEdits'), [PROJECT_FILE]: mode('auto') }, undefined, 'acceptEdits'],
    [{ [USER]: mode('bypassPermissions') }, undefined, 'bypassPermissions'],
    [{ [USER]: mode('acceptEdits', NO_BYPASS) }, 'bypassPermissions', 'acceptEdits'],
    [{ [USER]: mode('acceptEdits'), [MANAGED_FILE]: mode('bypassPermissions', NO_BYPASS) }, undefined, 'default'],
    [{ [USER]: mode('acceptEdits', { disableAutoMode: 'disable' }) }, 'auto', 'default'],
    [{ [MANAGED_FILE]: mode('plan') }, 'acceptEdits', 'acceptEdits'],
  ])('%j with the flag %s starts in %s', (files, permissionMode, expected) => {
    expect(resolve(files, { flags: { permissionMode } }).permissions.mode).toBe(expected);
  });
});

test('hooks of skills and agents wait for them to run, and those of agents for trust', () => {
  const hooks = `hooks: ${JSON.stringify(stop('x'))}`;
  const files = {
    '.claude/skills/s/SKILL.md': markdown(hooks),
    '.claude/agents/p.md': markdown(`name: p\ndescription: P\n${hooks}`),
    '~/.claude/agents/u.md': markdown(`name: u\ndescription: U\n${hooks}`),
  };
  expect(fates(resolve(files, { trusted: false }).hooks, ({ event }) => event)).toEqual([
    'project Stop: conditional, waits for the skill `s` to run',
    'project SubagentStop: untrusted, waits for you to trust this folder in Claude Code',
    'user SubagentStop: conditional, waits for the agent `u` to run',
  ]);
});

describe('skills', () => {
  test('losers and those outside the menu stay listed', () => {
    const files = {
      '~/.claude/skills/a/SKILL.md': 'Mine.',
      '.claude/skills/a/SKILL.md': 'Ours.',
      '.claude/skills/b/SKILL.md': markdown('paths: src/**'),
      '.claude/skills/c/SKILL.md': markdown('user-invocable: false'),
      '/srv/lib/.claude/skills/a/SKILL.md': 'Added.',
    };
    expect(fates(resolve(files, { flags: { addDir: ['/srv/lib'] } }).skills, byName)).toEqual([
      'user a: active',
      'project a: overridden, overridden by your personal skill',
      'project b: conditional, waits for a file that matches `src/**`',
      'project c: hidden, only Claude can invoke it',
      'project lib:a: active',
    ]);
  });

  test('each counts the characters of its line in the list that Claude sees', () => {
    const { skills } = resolve({
      '.claude/skills/a/SKILL.md': markdown('description: What\nwhen_to_use: When'),
      '.claude/skills/b/SKILL.md': markdown('description: What\ndisable-model-invocation: true'),
      '.claude/skills/c/SKILL.md': markdown('description: What'),
      [USER]: { skillOverrides: { c: 'name-only' } },
    });
    expect(skills.map(({ characters }) => characters)).toEqual(['- a: What - When\n'.length, 0, '- c\n'.length]);
  });
});

test.each([
  ['allowed-tools: Read', undefined, ['WebFetch']],
  ['tools: Read, *', undefined, ['WebFetch']],
  ['disallowedTools: Bash(rm *)', undefined, ['Bash', 'WebFetch']],
  ['tools: Bash(git *), Task, Raed, AskUserQuestion, WebFetch', ['Bash', 'Agent'], []],
  ['tools: Read, Bash\ndisallowedTools: Bash(rm *)', ['Read'], []],
  ['tools: Grep\nmemory: project', ['Grep', 'Read', 'Write', 'Edit'], []],
  ['tools: mcp__a, mcp__b__x\ndisallowedTools: mcp__a__drop, mcp__b', ['mcp__a'], ['mcp__a__drop']],
])('an agent with %j gets %j but for %j', (fields, only, except) => {
  const files = {
    '.claude/agents/a.md': markdown(`name: a\ndescription: A\n${fields}`),
    [USER]: { permissions: { deny: ['WebFetch', 'Read(.env)'] } },
  };
  const configuration = resolve(files);
  expect(agentTools(configuration, configuration.agents[0])).toEqual({ only, except });
});

describe('MCP servers', () => {
  const files = {
    '.mcp.json': { mcpServers: { 'my.db': { command: 'ours' } } },
    '~/.claude.json': { mcpServers: { 'my.db': { command: 'mine' } } },
    [PROJECT_FILE]: { enableAllProjectMcpServers: true },
  };

  test('a repository cannot approve its own until it is trusted', () => {
    expect(resolve(files).mcpServers.map(({ status }) => status)).toEqual(['active', 'overridden']);
    expect(resolve(files, { trusted: false }).mcpServers.map(({ status }) => status)).toEqual(['unapproved', 'active']);
  });

  test('each has the prefix of its tools', () => {
    const plugin = {
      '~/.claude/skills/kit/.claude-plugin/plugin.json': { name: 'kit', mcpServers: { api: { command: 'x' } } },
    };
    const prefixes = resolve({ ...files, ...plugin }).mcpServers.map(({ toolPrefix }) => toolPrefix);
    expect(prefixes).toEqual(['mcp__my_db__', 'mcp__my_db__', 'mcp__plugin_kit_api__']);
  });
});

test('plugins say why they do not load', () => {
  const { plugins } = resolve(
    {
      [USER]: { enabledPlugins: { 'a@m': true, 'b@m': false } },
      '.claude/skills/c/.claude-plugin/plugin.json': { name: 'c' },
    },
    { trusted: false },
  );
  expect(fates(plugins, ({ id }) => id)).toEqual([
    'user a@m: invalid, the marketplace `m` has not been added',
    'user b@m: disabled, `enabledPlugins` turns it off',
    'project c@skills-dir: untrusted, waits for you to trust this folder in Claude Code',
  ]);
});

test('memory is in load order, each import after its importer', () => {
  const text = '<!-- note -->\nSee @a.md and @~/far.md';
  const { memory } = resolve({
    'CLAUDE.local.md': 'L',
    'AGENTS.md': 'A',
    '.claude/rules/r.md': 'R',
    'CLAUDE.md': text,
    'a.md': 'aa',
    '~/far.md': 'F',
    '~/.claude/CLAUDE.md': 'U',
  });
  expect(memory.map(({ file, status, characters }) => [file.replace(`${PROJECT}/`, ''), status, characters])).toEqual([
    ['/home/user/.claude/CLAUDE.md', 'active', 1],
    ['CLAUDE.md', 'active', 'See @a.md and @~/far.md'.length],
    ['a.md', 'active', 2],
    ['/home/user/far.md', 'unapproved', 0],
    ['.claude/rules/r.md', 'active', 1],
    ['CLAUDE.local.md', 'active', 1],
    ['AGENTS.md', 'overridden', 0],
  ]);
  expect(slice(text, memory[2].importer.span)).toBe('@a.md');
});

test('a section reads only its own files, and is kept until a file changes', () => {
  const workspace = workspaceOf({
    files: { [USER]: { verbose: true }, '.claude/skills/a/SKILL.md': 'A', 'CLAUDE.md': 'B' },
  });
  const read = vi.spyOn(workspace.disk, 'read');
  const { permissions } = configurationAt(workspace, PROJECT);
  expect(read.mock.calls.flat().filter((file) => !file.includes('settings'))).toEqual([]);
  expect(configurationAt(workspace, PROJECT).permissions).toBe(permissions);
  workspace.setBuffer(workspace.disk.absolute(USER), '{"verbose":false}');
  expect(configurationAt(workspace, PROJECT).settings.values).toEqual({ verbose: false });
});

test.each([
  [USER, 'set'],
  [PROJECT_FILE, 'default'],
  [LOCAL, 'default'],
])("with `env` in %s, a variable in a server's URL is %s", (file, value) => {
  const { mcpServers } = resolve({
    '.mcp.json': { mcpServers: { docs: { type: 'http', url: 'https://example.com/${PART:-default}' } } },
    [file]: { env: { PART: 'set' } },
  });
  expect(mcpServers[0].target).toEqual({ url: `https://example.com/${value}` });
});

test('an agent in node_modules brings none of its hooks', () => {
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'true' }] }] };
  const text = `---\nname: a\ndescription: Helps.\nhooks: ${JSON.stringify(hooks)}\n---\nHelp.\n`;
  const hooksOf = (file) => configurationOf({ files: { [file]: text } }).hooks;
  expect(hooksOf('.claude/agents/p/a.md')).toHaveLength(1);
  expect(hooksOf('.claude/agents/node_modules/a.md')).toEqual([]);
});
