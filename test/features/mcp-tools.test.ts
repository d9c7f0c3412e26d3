import { describe, expect, test } from 'vitest';
import { complete, configurationAt, discoveredTools, hover, planDiscovery, toolsAmong, viewTree } from '#core/index';
import { withDiscovered } from '../support/discovered';
import { afterFix, findingsIn, summarize } from '../support/findings';
import { withCursor, workspaceOf } from '../support/fixture';
import { HOME, MANAGED, PROJECT } from '../support/memory-host';

const SETTINGS = '.claude/settings.json';
const servers = (mcpServers) => ({ '.mcp.json': { mcpServers } });
const configurationOf = (files) => configurationAt(workspaceOf({ files }), PROJECT);
const planOf = (files, name, env = {}) => planDiscovery(configurationOf(files), name, env);

const plugin = (mcpServers) => ({
  '~/.claude/skills/my-plug/.claude-plugin/plugin.json': { name: 'my-plug' },
  '~/.claude/skills/my-plug/.mcp.json': mcpServers,
});

describe('as recorded from Claude Code', () => {
  const namesOf = (files, server, tools) => {
    const { work } = planOf(files, server);
    const announced = tools.map((name) => ({ name, inputSchema: {} }));
    return toolsAmong(announced, work).map(({ name }) => work.toolPrefix + name);
  };

  test.each([
    ['all', 'with.dot', 'mcp__all__with_dot'],
    ['all', 'a/b:c', 'mcp__all__a_b_c'],
    ['all', 'a..b', 'mcp__all__a__b'],
    ['all', 'é😀x', 'mcp__all_____x'],
    ['all', 'UP-per', 'mcp__all__UP-per'],
    ['all', '', 'mcp__all__'],
    ['all', 'claude.ai  x!', 'mcp__all__claude_ai_x'],
    ['all', 'y'.repeat(118), `mcp__all__${'y'.repeat(118)}`],
    ['a.b c', 't', 'mcp__a_b_c__t'],
    ['x__y', 't', 'mcp__x__y__t'],
    ['é😀', 't', 'mcp_______t'],
    ['end_', 't', 'mcp__end___t'],
    ['claude.ai  Foo!', 't', 'mcp__claude_ai_Foo__t'],
    ['L'.repeat(70), 't', `mcp__${'L'.repeat(70)}__t`],
  ])('on the server "%s", "%s" is %s', (server, tool, name) => {
    expect(namesOf(servers({ [server]: { command: 'x' } }), server, [tool])).toEqual([name]);
  });

  test('a name of more than 128 characters is left out, and two that become one are one', () => {
    const tools = ['y'.repeat(119), 'with.dot', 'with_dot'];
    expect(namesOf(servers({ all: { command: 'x' } }), 'all', tools)).toEqual(['mcp__all__with_dot']);
  });

  test("a plugin's server has the plugin in its name, and its folders filled in", () => {
    const files = plugin({ 'db.x': { command: '${CLAUDE_PLUGIN_ROOT}/db', args: ['${CLAUDE_PROJECT_DIR}'] } });
    expect(namesOf(files, 'plugin:my-plug:db.x', ['t'])).toEqual(['mcp__plugin_my-plug_db_x__t']);
    expect(planOf(files, 'plugin:my-plug:db.x').work.endpoint.launch).toMatchObject({
      program: `${HOME}/.claude/skills/my-plug/db`,
      args: [PROJECT],
      cwd: PROJECT,
    });
  });

  test.each([
    ['${A}', 'settings'],
    ['${E:-d}', ''],
    ['${Z:-d}', 'd'],
    ['${Z:-a:-b}', 'a:-b'],
    ['${Z:-${A}}', '${A}'],
    ['${N}', '${A}'],
    ...['${Z}', '$A', '${ A }', '${env:A}', '${P}', '${CLAUDE_PROJECT_DIR}', '~/x'].map((text) => [text, text]),
  ])('the argument %s becomes "%s"', (written, value) => {
    const files = {
      ...servers({ s: { command: 'x', args: [written] } }),
      '~/.claude/settings.json': { env: { A: 'settings' } },
      [SETTINGS]: { env: { P: 'project' } },
    };
    const { launch } = planOf(files, 's', { A: 'shell', E: '', N: '${A}' }).work.endpoint;
    expect(launch).toMatchObject({ args: [value], env: { P: 'project', CLAUDE_PROJECT_DIR: PROJECT } });
  });

  const remote = {
    type: 'http',
    url: 'https://example.com/?t=${MY_TOKEN}',
    headers: { mine: '${MY_TOKEN}', claude: '${ANTHROPIC_API_KEY:-d}' },
    headersHelper: 'sign ${A}',
  };
  const env = { A: 'a', MY_TOKEN: 'swordfish', ANTHROPIC_API_KEY: 'key' };

  test("Claude Code's own credentials are never sent", () => {
    expect(planOf(servers({ r: remote }), 'r', env).work.endpoint.headers).toEqual({ mine: 'swordfish', claude: '' });
  });

  test("a repository's headersHelper gets no credentials, and the user's does", () => {
    const helperIn = (files) => planOf(files, 'r', env).work.endpoint.headersHelper;
    const shared = helperIn(servers({ r: remote }));
    expect(shared).toMatchObject({ args: ['-c', 'sign ${A}'], cwd: PROJECT });
    expect(shared.env).toEqual({
      A: 'a',
      HOME,
      CLAUDE_CODE_MCP_SERVER_NAME: 'r',
      CLAUDE_CODE_MCP_SERVER_URL: 'https://example.com/?t=REDACTED',
    });
    const own = helperIn({ '~/.claude.json': { mcpServers: { r: remote } } });
    expect(own).toMatchObject({ cwd: `${HOME}/.claude`, env: { MY_TOKEN: 'swordfish' } });
  });

  test('the plan names the host, the helper and the variables, and shows no value', () => {
    expect(planOf(servers({ r: remote }), 'r', env).details).toEqual([
      'Host: example.com',
      'URL: https://example.com/?t=${MY_TOKEN}',
      'Headers sent: mine, claude',
      'Runs first, for more headers: sign ${A}',
      `Folder: ${PROJECT}`,
      'Environment: your own',
      'Variables sent: MY_TOKEN',
      'Left empty, as Claude Code never sends them to a server: ANTHROPIC_API_KEY',
      'Defined in: .mcp.json',
    ]);
  });
});

describe('is refused for', () => {
  const policy = (settings) => ({ [`${MANAGED}/managed-settings.json`]: settings });
  const local = servers({ s: { command: '${RUN}' } });
  test.each([
    ['a denied name', { ...local, ...policy({ deniedMcpServers: [{ serverName: 's' }] }) }, 'deniedMcpServers'],
    [
      'a denied command behind a variable',
      { ...local, ...policy({ deniedMcpServers: [{ serverCommand: ['db'] }] }) },
      'deniedMcpServers',
    ],
    ['a server that is not allowed', { ...local, ...policy({ allowedMcpServers: [] }) }, 'allowedMcpServers'],
    [
      'one that managed servers shut out',
      { ...local, [`${MANAGED}/managed-mcp.json`]: { mcpServers: {} } },
      'managed-mcp.json',
    ],
    ['an unknown name', servers({ other: { command: 'x' } }), 'Claude Code knows "other"'],
    [
      'an address that is not set',
      servers({ s: { type: 'http', url: '${BASE}/mcp' } }),
      'Not set, so left as written: BASE',
    ],
    ['a WebSocket', servers({ s: { type: 'ws', url: 'wss://example.com' } }), 'WebSocket'],
  ])('%s', (_, files, cause) => {
    expect(planOf(files, 's', { RUN: 'db' }).refusal).toContain(cause);
  });
});

describe('once its tools are known', () => {
  const db = servers({ db: { command: 'db' } });
  const query = {
    name: 'run_query',
    description: 'Runs [SQL](command:evil).',
    parameters: [{ name: 'sql', type: 'string', required: true, description: 'The <b>text' }],
  };
  const known = withDiscovered(db, { db: [query, 'drop_table', 'list_tables'] });
  const typing = (rule) => ({ [SETTINGS]: `{ "permissions": { "deny": ["${rule}"] } }` });
  const offers = (files) => {
    const { workspace, file, offset } = withCursor(files);
    return complete(workspace, file, offset).filter(({ label }) => label.startsWith('mcp__'));
  };

  test('completion has them in place of the offer to discover them', () => {
    expect(offers({ ...db, ...typing('mcp‸') })[0]).toMatchObject({ text: 'mcp__db__', discovery: { server: 'db' } });
    expect(offers({ ...known, ...typing('mcp‸') }).map(({ label }) => label.slice(5))).toEqual([
      'db',
      'db__*',
      'db__run_query',
      'db__drop_table',
      'db__list_tables',
    ]);
  });

  test('hover shows the description and the parameters as text', () => {
    const { workspace, file, offset } = withCursor({ ...known, ...typing('mcp__db__run‸_query') });
    expect(hover(workspace, file, offset).markdown).toContain(
      'Runs \\[SQL\\]\\(command\\:evil\\)\\.\n\n- `sql` \\(string\\, required\\)\\: The \\<b\\>text',
    );
  });

  test.each([
    ['a rule', typing('mcp__db__drop_tabel')],
    ['a matcher', { [SETTINGS]: { hooks: { PreToolUse: [{ matcher: 'Bash|mcp__db__drop_tabel', hooks: [] }] } } }],
    [
      "an agent's tools",
      { '.claude/agents/a.md': '---\nname: a\ndescription: Helps.\ntools: Read, mcp__db__drop_tabel\n---\nHelp.\n' },
    ],
  ])('a slip in %s is a warning with a fix', (_, slip) => {
    const scenario = { files: { ...known, ...slip } };
    const slips = (each) => findingsIn(each).filter(({ code }) => code === 'unknown-mcp-tool');
    const [finding] = slips(scenario);
    expect(finding).toMatchObject({ severity: 'warning', text: 'mcp__db__drop_tabel' });
    expect(slips(afterFix(scenario, finding, finding.fixes()[0]))).toEqual([]);
    expect(slips({ files: { ...db, ...slip } })).toEqual([]);
  });

  test.each(['mcp__db', 'mcp__db__*', 'mcp__db__drop_*', 'mcp__db__drop_table'])('%s is fine', (rule) => {
    expect(summarize({ ...known, ...typing(rule) })).toEqual([]);
  });

  test('the view lists each with its decision', () => {
    const permissions = { deny: ['mcp__db__drop_*'], allow: ['mcp__db__list_tables'] };
    const tree = viewTree(workspaceOf({ files: { ...known, [SETTINGS]: { permissions } } }), 'servers', PROJECT);
    expect(tree.rows(tree.rows()[0].id).map(({ label, description }) => `${label}: ${description}`)).toEqual([
      'run_query: ask · no rule',
      'drop_table: deny · project · mcp__db__drop_*',
      'list_tables: allow · project',
    ]);
  });

  test('they are forgotten when the definition changes, or the cache is damaged', () => {
    const toolsIn = (files) => {
      const { workspace, mcpServers } = configurationOf(files);
      return discoveredTools(workspace, mcpServers[0]);
    };
    const cache = Object.keys(known).at(-1);
    expect(toolsIn(known)).toHaveLength(3);
    expect(toolsIn({ ...known, ...servers({ db: { command: 'db', env: { READ_ONLY: '1' } } }) })).toBeUndefined();
    expect(toolsIn({ ...known, [cache]: '{"definition' })).toBeUndefined();
    expect(toolsIn({ ...known, [cache]: { ...known[cache], tools: [{ name: 1 }] } })).toBeUndefined();
  });
});
