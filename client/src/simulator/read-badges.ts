import { setTimeout } from 'node:timers/promises';
import {
  Disposable,
  EventEmitter,
  window,
  workspace,
  type FileDecoration,
  type FileDecorationProvider,
  type Uri,
} from 'vscode';
import type { Server } from '../server';
import type { StartFolder } from '../views/start-folder';
import { readDenialsRequest } from '#protocol';

/** The editor asks about each row on its own; those that it asks about within this time share one request. */
const BATCH_MS = 20;

interface Batch {
  readonly uris: string[];
  readonly reasons: Promise<(string | null)[]>;
}

/** Marks the files that Claude may not read. The editor asks only about those that it shows. */
export class ReadBadges implements FileDecorationProvider, Disposable {
  readonly #changed = new EventEmitter<undefined>();
  readonly onDidChangeFileDecorations = this.#changed.event;
  readonly #batches = new Map<string, Batch>();
  readonly #subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    private readonly folder: StartFolder,
  ) {
    this.#subscriptions = Disposable.from(
      this.#changed,
      window.registerFileDecorationProvider(this),
      server.onDidChange(() => this.#changed.fire(undefined)),
      folder.onDidChange(() => this.#changed.fire(undefined)),
    );
  }

  async provideFileDecoration(uri: Uri): Promise<FileDecoration | undefined> {
    // A badge is no reason to start the server.
    const isWanted = uri.scheme === 'file' && this.server.started && workspace.getWorkspaceFolder(uri);
    const directory = isWanted && this.folder.holding(uri);
    if (!directory) return undefined;
    const { uris, reasons } = this.#batchFor(directory.toString());
    const index = uris.push(uri.toString()) - 1;
    const reason = (await reasons)[index];
    return reason ? { badge: '⊘', tooltip: `Claude may not read this. ${reason}` } : undefined;
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #batchFor(directory: string): Batch {
    const open = this.#batches.get(directory);
    if (open) return open;
    const uris: string[] = [];
    const reasons = setTimeout(BATCH_MS).then(() => {
      this.#batches.delete(directory);
      // A failure is in the log.
      return this.server.request(readDenialsRequest, { directory, uris }).catch(() => []);
    });
    this.#batches.set(directory, { uris, reasons });
    return { uris, reasons };
  }
}
