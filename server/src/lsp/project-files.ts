import { DidChangeWatchedFilesNotification, FileChangeType, RegistrationRequest } from './library';
import { candidateFiles, isOutOfReach, placeOf, MANIFEST_FOLDER } from '#core/index';
import { basename, dirname, isWithin } from '#core/text/paths';
import type { Session } from './session';
import { inSlices } from './slices';
import { toPath } from './uris';

/** The files in the editor's folders that may be configuration, open or not, kept current as the disk changes. */
export class ProjectFiles {
  readonly files = new Set<string>();
  #scans = Promise.resolve();

  constructor(private readonly session: Session) {
    session.onChange((change, path) => {
      // An editor that reports no changes leaves us only our own watches to learn of new files from.
      if (change === 'disk' && !session.clientWatches) this.#scan(path);
    });
    session.connection.onDidChangeWatchedFiles(({ changes }) => {
      for (const { uri, type } of changes) {
        const path = toPath(uri);
        if (path === undefined) continue;
        session.watcher.report(path);
        if (type === FileChangeType.Created) this.#scan(path);
      }
    });
  }

  start(): void {
    const { connection, client, clientWatches } = this.session;
    if (client.workspace?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) =>
        this.#changeFolders(pathsOf(added), pathsOf(removed)),
      );
    }
    if (clientWatches) {
      // Any file can matter: a hook's script, an import, a folder that a rule names.
      const registerOptions = { watchers: [{ globPattern: '**/*' }] };
      const { method } = DidChangeWatchedFilesNotification;
      // `client.register` would load Node's cryptography at every start, just to make up an id.
      connection
        .sendRequest(RegistrationRequest.type, { registrations: [{ id: method, method, registerOptions }] })
        .catch((error: unknown) => connection.console.warn(`The editor will not watch files: ${String(error)}`));
    }
    for (const folder of this.session.folders) this.#scan(folder);
  }

  /** The files, for a request that must not miss one. */
  async scanned(): Promise<ReadonlySet<string>> {
    await this.#scans;
    return this.files;
  }

  #scan(path: string): void {
    this.#scans = this.#scans.then(() => this.#discover(path));
  }

  #changeFolders(added: string[], removed: string[]): void {
    const { session } = this;
    session.folders = [...session.folders.filter((folder) => !removed.includes(folder)), ...added];
    session.workspace.startFolder = session.folders[0] ?? session.workspace.host.places.home;
    for (const file of this.files)
      if (!session.folders.some((folder) => isWithin(folder, file))) this.files.delete(file);
    // What was read there is no longer watched.
    for (const folder of removed) session.workspace.invalidate(folder);
    for (const folder of removed) session.announce('closed', folder);
    for (const folder of added) this.#scan(folder);
  }

  async #discover(path: string): Promise<void> {
    const { workspace, folders } = this.session;
    if (folders.every((folder) => isOutOfReach(workspace, folder, path))) return;
    const sizeBefore = this.files.size;
    const isFile = workspace.disk.kindOf(path) === 'file';
    if (isFile && !placeOf(workspace, path)) return;
    await inSlices(candidateFiles(workspace, pluginRootFor(path) ?? path), (batch) => {
      for (const file of batch) this.files.add(file);
    });
    if (this.files.size > sizeBefore) this.session.announce('found', path);
  }
}

export const pathsOf = (folders: readonly { uri: string }[]): string[] =>
  folders.flatMap(({ uri }) => toPath(uri) ?? []);

/** A new manifest turns the files around it into a plugin's. */
function pluginRootFor(path: string): string | undefined {
  const manifestFolder = [path, dirname(path)].find((each) => basename(each) === MANIFEST_FOLDER);
  return manifestFolder && dirname(manifestFolder);
}
