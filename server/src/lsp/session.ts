import type {
  CancellationToken,
  ClientCapabilities,
  Connection,
  Location,
  Position,
  Range,
  ServerCapabilities,
  TextDocumentIdentifier,
  TextEdit,
} from './library';
import { configurationAt, Workspace, type Configuration } from '#core/index';
import type { Host } from '#core/text/host';
import { isWithin } from '#core/text/paths';
import type { Location as CoreLocation, Span, TextEdit as CoreEdit } from '#core/text/span';
import type { ClientFeatures, Request } from '#protocol';
import { Watcher } from '../host/watcher';
import type { ProjectFiles } from './project-files';
import { toPath, toUri } from './uris';

/** Registers the handlers of one feature, and says what they offer. */
export type Feature = (session: Session, project: ProjectFiles) => ServerCapabilities;

export type Change = 'opened' | 'edited' | 'closed' | 'disk' | 'found';

/** What the features share for as long as one editor is connected. */
export class Session {
  readonly workspace: Workspace;
  readonly watcher: Watcher;
  /** The URI of each open file, as the editor spells it. */
  readonly openFiles = new Map<string, string>();
  /** What `workspace/executeCommand` can run. */
  readonly commands = new Map<string, (...parameters: unknown[]) => unknown>();
  readonly #listeners: ((change: Change, path: string) => void)[] = [];

  constructor(
    readonly connection: Connection,
    readonly client: ClientCapabilities,
    disk: Host,
    public folders: readonly string[],
  ) {
    const isClients = (folder: string) => this.clientWatches && this.folders.some((root) => isWithin(root, folder));
    this.watcher = new Watcher(disk, isClients, (path) => {
      if (this.workspace.invalidate(path) || this.openFiles.has(path)) this.announce('disk', path);
    });
    this.workspace = new Workspace(this.watcher.host, folders[0] ?? disk.places.home, disk);
  }

  get clientWatches(): boolean {
    return this.client.workspace?.didChangeWatchedFiles?.dynamicRegistration ?? false;
  }

  get clientFeatures(): ClientFeatures {
    return this.client.experimental ?? {};
  }

  onRequest<Params, Result>(
    method: Request<Params, Result>,
    handler: (params: Params, token: CancellationToken) => NoInfer<Result> | Promise<NoInfer<Result>>,
  ): void {
    this.connection.onRequest<unknown, void>(method, handler);
  }

  onChange(listener: (change: Change, path: string) => void): void {
    this.#listeners.push(listener);
  }

  announce(change: Change, path: string): void {
    for (const listener of this.#listeners) listener(change, path);
  }

  /** The file and the offset that a request points at. */
  cursor(params: {
    textDocument: TextDocumentIdentifier;
    position: Position;
  }): { file: string; offset: number } | undefined {
    const file = toPath(params.textDocument.uri);
    return file === undefined ? undefined : { file, offset: this.workspace.lines(file).offsetAt(params.position) };
  }

  /** What is in effect in the folder with this URI. Undefined when it is not on the disk. */
  configurationIn(directory: string): Configuration | undefined {
    const cwd = toPath(directory);
    return cwd === undefined ? undefined : configurationAt(this.workspace, cwd);
  }

  uriOf(file: string): string {
    return this.openFiles.get(file) ?? toUri(file);
  }

  rangeOf(file: string, span: Span): Range {
    return this.workspace.lines(file).rangeOf(span);
  }

  editOf(file: string, { span, text }: CoreEdit): TextEdit {
    return { range: this.rangeOf(file, span), newText: text };
  }

  locationOf({ file, span }: CoreLocation): Location {
    return { uri: this.uriOf(file), range: this.rangeOf(file, span) };
  }
}
