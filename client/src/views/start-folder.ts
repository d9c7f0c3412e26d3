import { basename } from 'node:path';
import { Disposable, EventEmitter, window, workspace, type Uri, type WorkspaceFolder } from 'vscode';

type Folder = Pick<WorkspaceFolder, 'uri' | 'name'>;

/**
 * The folder that the views describe: the one that the user picked, or else the active editor's workspace folder. While
 * the editor shows a file elsewhere, the last one stays.
 */
export class StartFolder implements Disposable {
  #folder = choose(undefined);
  #pinned: Folder | undefined;
  readonly #changed = new EventEmitter<void>();
  readonly #subscriptions = Disposable.from(
    this.#changed,
    window.onDidChangeActiveTextEditor(() => this.#update()),
    workspace.onDidChangeWorkspaceFolders(() => this.#update()),
  );

  readonly onDidChange = this.#changed.event;

  get current(): Folder | undefined {
    return this.#pinned ?? this.#folder;
  }

  /** Its name, unless it can only be the workspace's one folder. */
  get caption(): string | undefined {
    return this.#pinned || workspace.workspaceFolders?.length !== 1 ? this.current?.name : undefined;
  }

  /** Where Claude Code is taken to start when it works on this file. */
  holding(file: Uri): Uri | undefined {
    return (this.#pinned ?? workspace.getWorkspaceFolder(file) ?? this.#folder)?.uri;
  }

  /** Undefined goes back to following the editor. */
  pin(uri: Uri | undefined): void {
    this.#pinned = uri && { uri, name: basename(uri.fsPath) };
    this.#changed.fire();
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #update(): void {
    const previous = this.#folder;
    this.#folder = choose(previous);
    if (this.#folder?.uri.toString() !== previous?.uri.toString()) this.#changed.fire();
  }
}

function choose(previous: WorkspaceFolder | undefined): WorkspaceFolder | undefined {
  return [window.activeTextEditor?.document.uri, previous?.uri, workspace.workspaceFolders?.[0]?.uri]
    .map((uri) => uri && workspace.getWorkspaceFolder(uri))
    .find((folder) => folder !== undefined);
}
