import { window, type Disposable, type OutputChannel } from 'vscode';
import type { JobOutcome } from '#protocol';

/** Shows the latest outcome as plain text, below the editors. */
export class Results implements Disposable {
  #channel: OutputChannel | undefined;

  show({ summary, details }: JobOutcome): void {
    this.#channel ??= window.createOutputChannel('Claude Config Results', 'plaintext');
    // The time tells a new run from an earlier one that ended alike.
    this.#channel.replace([`[${new Date().toLocaleTimeString()}] ${summary}`, ...details, ''].join('\n'));
    this.#channel.show(true);
  }

  dispose(): void {
    this.#channel?.dispose();
  }
}
