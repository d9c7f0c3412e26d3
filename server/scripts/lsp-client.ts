import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import {
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type ProtocolConnection,
  type PublishDiagnosticsParams,
  InitializeRequest,
  type ClientCapabilities,
} from 'vscode-languageserver/node';

/** An editor's end of the connection to a server that talks over its standard input and output. */
export function connectTo(
  { stdin, stdout }: { stdin: Writable; stdout: Readable },
  onDiagnostics: (published: PublishDiagnosticsParams) => void,
): ProtocolConnection {
  const connection = createProtocolConnection(new StreamMessageReader(stdout), new StreamMessageWriter(stdin));
  connection.onRequest('client/registerCapability', () => null);
  connection.onNotification('textDocument/publishDiagnostics', onDiagnostics);
  connection.listen();
  return connection;
}

/** An editor with one file open, reduced to what scripts need. */
export class LspClient {
  readonly #child;
  readonly #connection;
  readonly #uri: string;
  #version = 1;
  #onDiagnostics = () => {};

  constructor(
    [program = '', ...args]: readonly string[],
    private readonly project: string,
    file: string,
    options: SpawnOptions = {},
  ) {
    this.#uri = pathToFileURL(file).href;
    this.#child = spawn(program, args, { ...options, stdio: ['pipe', 'pipe', 'inherit'] });
    this.#connection = connectTo(this.#child, ({ uri }) => {
      if (uri === this.#uri) this.#onDiagnostics();
    });
  }

  /** Resolves with the file's first diagnostics. `settings` are for a server that needs some. */
  async open(text: string, settings?: object): Promise<void> {
    const capabilities: ClientCapabilities = {
      workspace: {
        didChangeWatchedFiles: { dynamicRegistration: true },
        workspaceEdit: { resourceOperations: ['rename'] },
      },
      textDocument: { completion: { completionItem: { snippetSupport: true } }, diagnostic: {} },
    };
    const params = { processId: null, rootUri: pathToFileURL(this.project).href, capabilities };
    const server = await this.#connection.sendRequest(InitializeRequest.type, params);
    void this.#connection.sendNotification('initialized', {});
    if (settings) void this.#connection.sendNotification('workspace/didChangeConfiguration', { settings });
    const textDocument = { uri: this.#uri, languageId: 'json', version: this.#version, text };
    void this.#connection.sendNotification('textDocument/didOpen', { textDocument });
    // A server that can be asked for diagnostics may wait a while before it sends them unasked.
    if (server.capabilities.diagnosticProvider)
      await this.request('textDocument/diagnostic', { textDocument: { uri: this.#uri } });
    else await this.nextDiagnostics();
  }

  edit(text: string): void {
    const textDocument = { uri: this.#uri, version: ++this.#version };
    void this.#connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
  }

  nextDiagnostics(): Promise<void> {
    return new Promise((resolve) => (this.#onDiagnostics = resolve));
  }

  /** Asks about the place in `text` just after `marker`. */
  ask(feature: 'completion' | 'hover' | 'rename', text: string, marker: string, more?: object): Promise<unknown> {
    const lines = text.slice(0, text.indexOf(marker) + marker.length).split('\n');
    const position = { line: lines.length - 1, character: lines.at(-1)?.length };
    return this.request(`textDocument/${feature}`, { textDocument: { uri: this.#uri }, position, ...more });
  }

  quickFixes(): Promise<unknown> {
    const top = { line: 0, character: 0 };
    const params = { textDocument: { uri: this.#uri }, range: { start: top, end: top }, context: { diagnostics: [] } };
    return this.request('textDocument/codeAction', params);
  }

  request(method: string, params: object): Promise<unknown> {
    return this.#connection.sendRequest(method, params);
  }

  async stop(): Promise<void> {
    const exited = once(this.#child, 'exit');
    await this.#connection.sendRequest('shutdown');
    await this.#connection.sendNotification('exit');
    await exited;
    this.#connection.dispose();
  }
}
