import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const packagedServer = (name) =>
  path.resolve(import.meta.dirname, `../../node_modules/@modelcontextprotocol/${name}/dist/index.js`);

/** A stdio server. `list` is the source of a function from a cursor to a page of tools; `before` runs first. */
export const scriptedServer = (list, before = '') => `${before}
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = method === 'initialize'
    ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } }
    : method === 'tools/list' && (${list})(params?.cursor);
  if (result) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});
function tool(name, description) { return { name, description, inputSchema: { type: 'object' } }; }`;

/** Source that starts a child, notes both ids in the file `pids`, and keeps both running through SIGTERM. */
export const STUBBORN = `
const stay = 'process.on("SIGTERM", () => {}); setTimeout(() => {}, 50000)';
const child = require('node:child_process').spawn(process.execPath, ['-e', stay], { stdio: 'inherit' });
eval(stay);
require('node:fs').writeFileSync('pids', process.pid + ' ' + child.pid);`;

export const notedPids = (machine) =>
  (existsSync(machine.at('pids')) ? (machine.read('pids').match(/\d+/g) ?? []) : []).map(Number);

/** A container may have nobody to collect an orphan that has ended. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** An HTTP server on loopback for as long as the test lasts. */
export async function listening(handler) {
  const requests = [];
  const server = http.createServer((request, response) => {
    requests.push(request);
    handler(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

/** The package would listen on every interface, at a fixed port. */
const ON_LOOPBACK = `data:text/javascript,
import { Server } from 'node:net';
const { listen } = Server.prototype;
Server.prototype.listen = function () { return listen.call(this, 0, '127.0.0.1', () => process.send(this.address().port)); };`;

/** Starts `server-everything` with one of its HTTP transports, and gives its origin. */
export async function everythingOver(transport) {
  const child = spawn(process.execPath, ['--import', ON_LOOPBACK, packagedServer('server-everything'), transport], {
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [port] = await once(child, 'message');
  return `http://127.0.0.1:${port}`;
}
