import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { URI } from 'vscode-uri';
import { connectTo } from '../../server/scripts/lsp-client';

/** Starts `lsp --stdio` from the built bundle on a `machineWith`, and stops it when the test ends. */
export async function startServer(machine, capabilities = {}, nodeFlags = [], flags = []) {
  const [node, args, options] = machine.launch(['lsp', ...flags, '--stdio']);
  const child = spawn(node, [...nodeFlags, ...args], options);
  const exited = once(child, 'exit');
  child.stderr.pipe(process.stderr);
  const published = new Map();
  const connection = connectTo(child, (params) => published.set(params.uri, params.diagnostics));
  onTestFinished(async () => {
    connection.dispose();
    child.kill();
    await exited;
  });

  const uri = (file) => URI.file(machine.at(file)).toString();
  const initialized = await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: uri('.'),
    capabilities,
  });
  await connection.sendNotification('initialized', {});

  let version = 1;
  const notify = (method, params) => connection.sendNotification(method, params);
  return {
    connection,
    pid: child.pid,
    capabilities: initialized.capabilities,
    uri,
    notify,
    request: (method, params) => connection.sendRequest(method, params),
    open: (file, text = machine.read(file)) =>
      notify('textDocument/didOpen', { textDocument: { uri: uri(file), languageId: 'plaintext', version, text } }),
    edit: (file, text) =>
      notify('textDocument/didChange', {
        textDocument: { uri: uri(file), version: ++version },
        contentChanges: [{ text }],
      }),
    close: (file) => notify('textDocument/didClose', { textDocument: { uri: uri(file) } }),
    /** The diagnostics last published for the file; undefined before the first. */
    diagnostics: (file) => published.get(uri(file)),
    /** Waits until the file's diagnostics have these codes. */
    expectCodes: (file, codes) =>
      expect.poll(() => published.get(uri(file))?.map(({ code }) => code), { timeout: 15_000 }).toEqual(codes),
  };
}
