import { basename } from 'node:path';
import { Disposable, StatusBarAlignment, ThemeColor, window, type StatusBarItem } from 'vscode';
import { withoutIcons } from './inert';
import { openCommand } from './locations';
import type { Server } from './server';
import type { StartFolder } from './views/start-folder';
import { ignoredFilesRequest, type IgnoredFile } from '#protocol';

type Trouble = Pick<StatusBarItem, 'text' | 'tooltip' | 'command'>;

const serverDown: Trouble = {
  text: '$(error) Claude Config stopped',
  tooltip: 'Its server is not running, so nothing is being checked. Click to start it again.',
  command: 'claudeConfig.restartServer',
};

/** A status bar item that is there only while something is wrong. */
export class Status implements Disposable {
  /** What it shows. */
  trouble: Trouble | undefined;
  readonly #item = window.createStatusBarItem('claudeConfig.trouble', StatusBarAlignment.Left);
  readonly #subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    private readonly folder: StartFolder,
  ) {
    this.#item.name = 'Claude Config';
    this.#item.backgroundColor = new ThemeColor('statusBarItem.errorBackground');
    this.#subscriptions = Disposable.from(
      this.#item,
      server.onDidGoDown(() => this.#show(serverDown)),
      server.onDidChange(() => this.#refresh()),
      folder.onDidChange(() => this.#refresh()),
    );
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  async #refresh(): Promise<void> {
    if (this.server.processId === undefined) return;
    const directory = this.folder.current?.uri.toString();
    // A failure is in the log, and the item stays as it is.
    const files = directory ? await this.server.request(ignoredFilesRequest, { directory }).catch(() => undefined) : [];
    if (files) this.#show(ignoring(files));
  }

  #show(trouble: Trouble | undefined): void {
    this.trouble = trouble;
    if (trouble) Object.assign(this.#item, trouble).show();
    else this.#item.hide();
  }
}

function ignoring(files: readonly IgnoredFile[]): Trouble | undefined {
  const [first, second] = files;
  return (
    first && {
      text: `$(error) Claude Code ignores ${second ? `${files.length} settings files` : withoutIcons(basename(first.name))}`,
      tooltip: files.map(({ name, cause }) => `Nothing in ${name} applies: ${cause}.`).join('\n'),
      command: openCommand(first.location),
    }
  );
}
