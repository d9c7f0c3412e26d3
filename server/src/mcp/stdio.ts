import type { spawn as nodeSpawn } from 'node:child_process';
import { ReadBuffer, serializeMessage, type JSONRPCMessage, type Transport } from '@modelcontextprotocol/client';
import spawn from 'cross-spawn';
import type { Launch } from '#core/text/launch';
import { collect, ProcessTree } from '../host/processes';

/** In place of the client's own transport, which ends only the first process: under `npx`, that is not the server. */
export class StdioTransport implements Transport {
  onmessage: Transport['onmessage'];
  onclose: Transport['onclose'];
  onerror: Transport['onerror'];
  readonly tree: ProcessTree;
  readonly #stdout;
  readonly #stderr;

  constructor(launch: Launch) {
    // On Windows `npx` and its kind are batch files, which only cross-spawn finds.
    this.tree = new ProcessTree(launch, spawn as typeof nodeSpawn);
    this.#stdout = collect(this.tree.child.stdout);
    this.#stderr = collect(this.tree.child.stderr);
  }

  get stderr(): string {
    return this.#stderr.text;
  }

  /** What it printed where only messages belong. */
  get noise(): string {
    return this.#stdout.text.replaceAll(/^\{.*"jsonrpc".*\n?/gm, '').trim();
  }

  async start(): Promise<void> {
    const buffer = new ReadBuffer();
    this.tree.child.stdout.on('data', (chunk: string) => {
      try {
        buffer.append(Buffer.from(chunk));
      } catch {
        // The buffer has dropped a line too long to be a message.
      }
      while (this.#deliver(buffer));
    });
    void this.tree.ending.then(() => this.close()).then(() => this.onclose?.());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.tree.child.stdin.write(serializeMessage(message));
  }

  close(): Promise<void> {
    return this.tree.end();
  }

  /** Whether there may be more. A line of JSON that is no message is noise like any other. */
  #deliver(buffer: ReadBuffer): boolean {
    try {
      const message = buffer.readMessage();
      if (message) this.onmessage?.(message);
      return message !== null;
    } catch {
      return true;
    }
  }
}
