import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CancellationTokenSource, ProgressType } from 'vscode-languageserver/node';
import { planRequest, rowsRequest, runRequest, sampleRequest, serversRequest, VIEW_IDS } from '#protocol';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';
import { isRunning, listening, notedPids, scriptedServer, STUBBORN } from '../support/mcp-servers';

const SETTINGS = '.claude/settings.json';
const CLIENT = { experimental: { tryHookCommand: 'try', discoverCommand: 'discover' } };
const node = (...args) => ({ command: process.execPath, args });
const hookGroups = (handler) => [{ hooks: [{ type: 'command', ...handler }] }];
const guard = (handler) => ({ hooks: { PreToolUse: hookGroups(handler) } });

async function editorOn(files) {
  const machine = machineWith(files);
  const server = await startServer(machine, CLIENT);
  const hook = { kind: 'hook', uri: server.uri(SETTINGS), index: 0 };
  const mcp = { kind: 'mcp', directory: server.uri('.'), server: 's' };
  const agreed = async (job) => ({
    job,
    digest: (await server.request(planRequest, job)).digest,
    trusted: true,
    input: '{}',
  });
  return {
    machine,
    server,
    hook,
    mcp,
    agreed,
    run: async (job, more) => server.request(runRequest, { ...(await agreed(job)), ...more }),
  };
}

test('opening a folder full of hooks and servers, and looking at all of it, starts none of them', async () => {
  const { url, requests } = await listening((_, response) => response.writeHead(500).end());
  const command = 'touch "$HOME/started"';
  const events = Object.fromEntries(
    ['SessionStart', 'Setup', 'ConfigChange', 'FileChanged', 'PreToolUse'].map((event) => [
      event,
      hookGroups({ command }),
    ]),
  );
  const mcpServers = {
    s: { command: 'sh', args: ['-c', command] },
    web: { type: 'http', url, headersHelper: command },
    stream: { type: 'sse', url },
  };
  const files = {
    [SETTINGS]: {
      hooks: { ...events, Stop: [{ hooks: [{ type: 'http', url }] }] },
      enableAllProjectMcpServers: true,
      apiKeyHelper: command,
      statusLine: { type: 'command', command },
      permissions: { allow: ['mcp__s__t', 'mcp__web'] },
    },
    '.mcp.json': { mcpServers },
    '.claude/skills/a/SKILL.md': `---\nhooks: ${JSON.stringify(events)}\n---\n!\`${command}\`\n`,
    'p/.claude-plugin/plugin.json': { name: 'p', hooks: events, mcpServers },
    '~/.claude/settings.json': { hooks: events },
  };
  const { machine, server, hook, mcp, run } = await editorOn(files);
  for (const file of Object.keys(files)) {
    await server.open(file);
    const textDocument = { uri: server.uri(file) };
    for (const lens of await server.request('textDocument/codeLens', { textDocument })) {
      await server.request(planRequest, (await server.request(sampleRequest, lens.command.arguments[0].location)).job);
    }
    for (const [line, text] of machine.read(file).split('\n').entries()) {
      const position = { line, character: Math.max(0, text.length - 3) };
      for (const method of ['hover', 'completion'])
        await server.request(`textDocument/${method}`, { textDocument, position });
    }
  }
  const expand = async (view, parent) => {
    const rows = await server.request(rowsRequest, { view, directory: mcp.directory, parent });
    for (const row of rows) if (row.children) await expand(view, row.id);
  };
  for (const view of VIEW_IDS) await expand(view);
  for (const { job } of await server.request(serversRequest, mcp)) await server.request(planRequest, job);
  for (const args of [['check'], ['effective'], ['explain', 'mcp__s__t']])
    expect(machine.run(args).stdout).not.toBe('');
  expect([existsSync(machine.at('~/started')), requests.length]).toEqual([false, 0]);

  // The traps do spring.
  await run(hook);
  await run({ ...mcp, server: 'stream' });
  expect([existsSync(machine.at('~/started')), requests.length]).toEqual([true, 1]);
});

describe.each([
  ['hook', SETTINGS, (...args) => guard(node('s.cjs', ...args))],
  ['mcp', '.mcp.json', (...args) => ({ mcpServers: { s: node('s.cjs', ...args) } })],
])('a job of kind %s', (kind, file, definition) => {
  const editor = () => editorOn({ [file]: definition(), 's.cjs': STUBBORN });

  test('is refused without trust, without its plan, and once its definition has changed', async () => {
    const { machine, server, agreed, [kind]: job } = await editor();
    const params = await agreed(job);
    const refusal = async (more) => (await server.request(runRequest, { ...params, ...more })).refusal;
    expect(await refusal({ trusted: false })).toContain('trusted workspace');
    expect(await refusal({ digest: undefined })).toContain('nothing was started');
    await server.open(file, JSON.stringify(definition('--other')));
    expect(await refusal({})).toContain('changed after you were asked');
    expect(notedPids(machine)).toEqual([]);
  });

  test.each(['is cancelled', 'loses its editor'])('leaves no process when it %s', async (how) => {
    const { machine, server, agreed, [kind]: job } = await editor();
    const source = new CancellationTokenSource();
    const running = server.connection
      .sendRequest(runRequest, await agreed(job), source.token)
      .catch(({ code }) => code);
    await expect.poll(() => notedPids(machine).map(isRunning), { timeout: 20_000 }).toEqual([true, true]);
    if (how === 'loses its editor') await server.notify('exit');
    else {
      source.cancel();
      expect(await running).toBe(-32_800);
    }
    await expect.poll(() => notedPids(machine).map(isRunning), { timeout: 10_000 }).toEqual([false, false]);
  });
});

test('a lens leads to a sample, which the hook gets on one line in the project', async () => {
  const script = `const input = require('node:fs').readFileSync(0, 'utf8');
    console.error(input.split('\\n').length, JSON.parse(input).tool_name, process.cwd() === process.env.CLAUDE_PROJECT_DIR);
    process.exit(2);`;
  const { server, run } = await editorOn({ [SETTINGS]: guard(node('s.cjs')), 's.cjs': script });
  const [lens] = await server.request('textDocument/codeLens', { textDocument: { uri: server.uri(SETTINGS) } });
  const { job, input } = await server.request(sampleRequest, lens.command.arguments[0].location);
  const { summary, details } = await run(job, { input });
  expect([summary, details[0]]).toEqual([
    'Blocks: the call does not run, and Claude reads the reason.',
    'Claude reads:\n    2 Bash true',
  ]);
  expect((await run(job, { input: '{ oops' })).refusal).toContain('JSON object');
});

test('a hook is ended at its time limit, with its children', async () => {
  const { machine, hook, run } = await editorOn({
    [SETTINGS]: guard({ ...node('s.cjs'), timeout: 3 }),
    's.cjs': STUBBORN,
  });
  expect((await run(hook)).summary).toContain('ran out of time');
  await expect.poll(() => notedPids(machine).map(isRunning)).toEqual([false, false]);
});

test('of a hook that floods, only the start is kept', async () => {
  const { hook, run } = await editorOn({ [SETTINGS]: guard(node('-e', 'console.log("x".repeat(5e7))')) });
  const { details } = await run(hook);
  expect(details.at(-1)).toContain('printed more than was read');
  expect(details.join().length).toBeLessThan(11_000);
});

test('a discovery reports its steps, and open files are checked again', async () => {
  const { server, mcp, run } = await editorOn({
    '.mcp.json': { mcpServers: { s: node('s.cjs') } },
    's.cjs': scriptedServer("() => ({ tools: [tool('delete_all')] })"),
    [SETTINGS]: { permissions: { deny: ['mcp__s__delete_al'] } },
  });
  const steps = [];
  server.connection.onProgress(new ProgressType(), 'steps', (step) => steps.push(step));
  await server.open(SETTINGS);
  await server.expectCodes(SETTINGS, []);
  expect((await run(mcp, { stepToken: 'steps' })).summary).toBe('Found 1 tool on "s".');
  expect(steps).toEqual(['Starting the server', 'Listing the tools']);
  await server.expectCodes(SETTINGS, ['unknown-mcp-tool']);
});

test('a client that cannot ask for consent is offered no lens', async () => {
  expect((await startServer(machineWith())).capabilities).not.toHaveProperty('codeLensProvider');
});
