import { Disposable, EventEmitter, window, workspace, type WorkspaceFolder } from 'vscode';

/** The folder that the views describe: the active editor's, or the last one while the editor shows a file elsewhere. */
export class StartFolder implements Disposable {
  private folder = choose(undefined);
  private readonly changed = new EventEmitter<void>();
  private readonly subscriptions = Disposable.from(
    this.changed,
    window.onDidChangeActiveTextEditor(() => this.update()),
    workspace.onDidChangeWorkspaceFolders(() => this.update()),
  );

  readonly onDidChange = this.changed.event;

  get current(): WorkspaceFolder | undefined {
    return this.folder;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private update(): void {
    const previous = this.folder;
    this.folder = choose(previous);
    if (this.folder?.uri.toString() !== previous?.uri.toString()) this.changed.fire();
  }
}

function choose(previous: WorkspaceFolder | undefined): WorkspaceFolder | undefined {
  return [window.activeTextEditor?.document.uri, previous?.uri, workspace.workspaceFolders?.[0]?.uri]
    .map((uri) => uri && workspace.getWorkspaceFolder(uri))
    .find((folder) => folder !== undefined);
}
