import { commands, Disposable, EventEmitter, window, type TreeDataProvider, type TreeView } from 'vscode';
import type { Server } from '../server';
import type { StartFolder } from './start-folder';
import { treeItem } from './tree-item';
import { rowsRequest, type Row, type ViewId } from '#protocol';

/** What a command in a row's menu receives. */
export interface ViewRow extends Row {
  view: ViewId;
}

/** A sidebar view that shows the server's rows as they come. */
export class RowView implements TreeDataProvider<ViewRow>, Disposable {
  readonly #changed = new EventEmitter<void>();
  readonly #tree: TreeView<ViewRow>;
  readonly #subscriptions: Disposable;

  readonly onDidChangeTreeData = this.#changed.event;
  readonly getTreeItem = treeItem;

  constructor(
    private readonly view: ViewId,
    private readonly server: Server,
    private readonly folder: StartFolder,
  ) {
    this.#tree = window.createTreeView<ViewRow>(`claudeConfig.${view}`, {
      treeDataProvider: this,
      showCollapseAll: true,
    });
    this.#subscriptions = Disposable.from(
      this.#changed,
      this.#tree,
      server.onDidChange(() => this.#changed.fire()),
      folder.onDidChange(() => this.#changed.fire()),
    );
  }

  async getChildren(parent?: Row): Promise<ViewRow[]> {
    const folder = this.folder.current;
    this.#tree.description = this.folder.caption;
    if (!folder) return [];
    try {
      const rows = await this.server.request(rowsRequest, {
        view: this.view,
        directory: folder.uri.toString(),
        parent: parent?.id,
      });
      this.#tree.message = undefined;
      // The welcome view would otherwise say that nothing is configured while the extension is still starting.
      if (!parent) await commands.executeCommand('setContext', `claudeConfig.${this.view}.empty`, rows.length === 0);
      return rows.map((row) => ({ ...row, view: this.view }));
    } catch {
      this.#tree.message = 'The server did not answer. Run "Claude Config: Show Log" to see why.';
      return [];
    }
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }
}
