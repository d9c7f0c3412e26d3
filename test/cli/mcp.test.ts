import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { names as listed } from '#schemas/catalog/names';
import { findPlaces } from '../../server/src/host/places';
import { machineWith } from '../support/machine';
import {
  everythingOver,
  isRunning,
  listening,
  notedPids,
  packagedServer,
  scriptedServer,
  STUBBORN,
} from '../support/mcp-servers';

const node = (...args) => ({ command: process.execPath, args });
const withServer = (s, files = {}) => machineWith({ '.mcp.json': { mcpServers: { s } }, ...files });
const withScript = (source, more = {}, files = {}) =>
  withServer({ ...node('s.cjs'), ...more }, { 's.cjs': source, ...files });

/** It does not block, since the server may be in this process. */
function start(machine, env = {}) {
  const [program, args, options] = machine.launch(['mcp', 'tools', 's', '--yes', '--format', 'json']);
  const child = spawn(program, args, { ...options, env: { ...options.env, ...env } });
  const done = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]).then(
    ([stdout, stderr, [status]]) => {
      const tools = stdout ? JSON.parse(stdout).tools : undefined;
      return { status, stderr, tools, names: tools?.map(({ name }) => name) };
    },
  );
  return { child, done };
}

const discover = (machine, env) => start(machine, env).done;

function cacheFile({ home }) {
  const folder = `${findPlaces(process.platform, { home }).cacheDir}/mcp-tools`;
  return `${folder}/${fs.readdirSync(folder)[0]}`;
}

describe('the real servers', () => {
  test('server-filesystem, whose tools `check` then knows', async () => {
    const settings = { permissions: { deny: ['mcp__s__write_flie'] } };
    const machine = withServer(node(packagedServer('server-filesystem'), '.'), { '.claude/settings.json': settings });
    expect(machine.run(['check']).stdout).not.toContain('unknown-mcp-tool');
    const { tools } = await discover(machine);
    expect(tools.find(({ name }) => name === 'mcp__s__write_file').parameters).toMatchObject([
      { name: 'path', type: 'string', required: true },
      { name: 'content' },
    ]);
    expect(machine.run(['check']).stdout).toContain('mcp__s__write_file');
  });

  // What Claude Code was recorded to offer. Some of these tools exist only for a client with roots and forms.
  const EVERYTHING = listed(`echo get-annotated-message get-env get-resource-links get-resource-reference get-roots-list
    get-structured-content get-sum get-tiny-image gzip-file-as-resource simulate-research-query
    toggle-simulated-logging toggle-subscriber-updates trigger-elicitation-request
    trigger-long-running-operation trigger-url-elicitation`).map((name) => `mcp__s__${name}`);

  test.each([
    ['stdio', async () => node(packagedServer('server-everything'))],
    ['http', async () => ({ type: 'http', url: `${await everythingOver('streamableHttp')}/mcp` })],
    ['sse', async () => ({ type: 'sse', url: `${await everythingOver('sse')}/sse` })],
  ])('server-everything over %s', async (_, definition) => {
    expect((await discover(withServer(await definition()))).names.toSorted()).toEqual(EVERYTHING);
  });
});

describe('starts nothing', () => {
  const TELLTALE = "require('node:fs').writeFileSync('started', '')";

  test.each([
    ['without --yes where it cannot ask', [], {}, 's.cjs\n'],
    ['that policy denies', ['--yes'], { deniedMcpServers: [{ serverName: 's' }] }, 'deniedMcpServers'],
  ])('%s', (_, flags, policy, words) => {
    const machine = withScript(TELLTALE, {}, { 'managed/managed-settings.json': policy });
    const { status, stderr } = machine.run(['mcp', 'tools', 's', ...flags], { input: 'yes\n' });
    expect([status, fs.existsSync(machine.at('started'))]).toEqual([2, false]);
    expect(stderr).toContain(words);
  });

  test('without the name of a server', () => {
    expect(withScript(TELLTALE).run(['mcp', 'tools', '--yes']).status).toBe(2);
  });
});

describe('a local server', () => {
  test('is followed through its pages, and through its noise', async () => {
    const pages = `(cursor = '0') => ({ tools: [tool('t.' + cursor)], nextCursor: cursor < 99 ? String(+cursor + 1) : undefined })`;
    const { names } = await discover(withScript(scriptedServer(pages, `console.log('Ready\\n{"level":"info"}');`)));
    expect(names).toEqual(Array.from({ length: 100 }, (_, index) => `mcp__s__t_${index}`));
  });

  test('leaves no secret in the output or the cache, which is rebuilt when damaged', async () => {
    const source = scriptedServer(`() => ({ tools: [tool('t', 'Uses ' + process.env.DB_TOKEN + '\\x1b[2J')] })`);
    const machine = withScript(source, { env: { DB_TOKEN: '${GIVEN}' } });
    const { tools, stderr } = await discover(machine, { GIVEN: 'swordfish' });
    expect(tools[0].description).toBe('Uses ••••\uFFFD[2J');
    const cached = fs.readFileSync(cacheFile(machine), 'utf8');
    expect(stderr + cached).not.toContain('swordfish');
    fs.writeFileSync(cacheFile(machine), '\0{');
    await discover(machine, { GIVEN: 'swordfish' });
    expect(fs.readFileSync(cacheFile(machine), 'utf8')).toBe(cached);
  });

  test.each([
    ['is missing', () => withServer({ command: './no-such-server' }), /could not start: there is no such program/],
    ['fails', () => withScript('console.error("No database"); process.exit(3)'), /exited with code 3\.\nNo database/],
    ['hangs', () => withScript('setTimeout(() => {}, 50000)'), /did not answer within 2 s/],
    [
      'prints only noise',
      () => withScript('console.log("Listening"); setTimeout(() => {}, 50000)'),
      /other than MCP messages\.\nListening/,
    ],
    [
      'floods',
      () => withScript('setInterval(() => process.stdout.write("x".repeat(1e6)), 20)'),
      /other than MCP messages\.\nx{2000}…\n$/,
    ],
    ['sends a wrong list', () => withScript(scriptedServer('() => ({ tools: 1 })')), /did not list its tools/],
  ])('that %s gets its cause named', async (_, machine, cause) => {
    const { status, stderr } = await discover(machine(), { MCP_TIMEOUT: '2000' });
    expect(stderr).toMatch(cause);
    expect(status).toBe(1);
  });

  test.each([
    ['it has answered', scriptedServer('() => ({ tools: [] })', STUBBORN), '30000', 0],
    ['it has run out of time', STUBBORN, '3000', 1],
  ])('is gone, with its children, when %s', async (_, source, MCP_TIMEOUT, status) => {
    const machine = withScript(source);
    expect((await discover(machine, { MCP_TIMEOUT })).status).toBe(status);
    await expect.poll(() => notedPids(machine).map(isRunning)).toEqual([false, false]);
  });

  test('is gone after Ctrl+C', async () => {
    const machine = withScript(STUBBORN);
    const { child, done } = start(machine);
    await expect.poll(() => notedPids(machine).map(isRunning), { timeout: 20_000 }).toEqual([true, true]);
    child.kill('SIGINT');
    await done;
    await expect.poll(() => notedPids(machine).map(isRunning)).toEqual([false, false]);
  });
});

describe.each(['http', 'sse'])('a server of type %s', (type) => {
  test.each([
    [
      'wants a sign-in',
      (_, response) => response.writeHead(401, { 'www-authenticate': 'Bearer' }).end(),
      /wants a sign-in/,
    ],
    ['is elsewhere', (_, response) => response.writeHead(404).end(), /HTTP 404\. Check the path/],
    ['fails', (_, response) => response.writeHead(500).end(), /HTTP 500/],
    [
      'is a web page',
      (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
      /does not speak MCP/,
    ],
    ['hangs', () => {}, /did not answer within 2 s/],
  ])('that %s gets its cause named', async (_, handler, cause) => {
    const { url } = await listening(handler);
    const { status, stderr } = await discover(withServer({ type, url }), { MCP_TIMEOUT: '2000' });
    expect(stderr).toMatch(cause);
    expect(status).toBe(1);
  });

  test('that is down gets its cause named', async () => {
    const { url, close } = await listening(() => {});
    close();
    expect((await discover(withServer({ type, url }))).stderr).toContain('refused the connection');
  });

  test("gets its headers and its helper's, and cannot pass them on to another host", async () => {
    const other = await listening((_, response) => response.end());
    const { url, requests } = await listening((_, response) => response.writeHead(307, { location: other.url }).end());
    const headers = { 'X-Team': '${TEAM}', Authorization: 'static' };
    await discover(withServer({ type, url, headers, headersHelper: `echo '{"authorization":"fresh"}'` }), {
      TEAM: 'core',
    });
    expect(requests[0].headers).toMatchObject({ 'x-team': 'core', authorization: 'fresh' });
    expect(other.requests).toEqual([]);
  });
});

test('a headersHelper that fails is named, and what it printed is not', async () => {
  const { url } = await listening((_, response) => response.end());
  const { stderr } = await discover(withServer({ type: 'http', url, headersHelper: 'cat out' }, { out: 'swordfish' }));
  expect(stderr).toContain('headersHelper did not print a JSON object');
  expect(stderr).not.toContain('swordfish');
});
