import { commands, Disposable, window, type QuickPick, type Uri } from 'vscode';
import { makeChange } from '../changes/dialogue';
import { plainItem } from '../inert';
import { jumpTo } from '../locations';
import type { Server } from '../server';
import type { StartFolder } from '../views/start-folder';
import { lineItem, type LineItem } from './lines';
import { simulateRequest, type AnswerLine } from '#protocol';

/** "Test a Tool Call": answers as the user types. It keeps the last call, to try again after an edit. */
export class CallTester implements Disposable {
  /** While it is shown. */
  picker: QuickPick<LineItem> | undefined;
  #call = '';
  #mode: string | undefined;
  #questions = 0;
  readonly #subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    private readonly folder: StartFolder,
  ) {
    this.#subscriptions = Disposable.from(
      // A view's title passes its selected row.
      commands.registerCommand('claudeConfig.testCall', (call?: unknown) =>
        this.show(typeof call === 'string' ? call : this.#call),
      ),
      server.onDidChange(() => this.#refresh()),
    );
  }

  /** Without a mode, it is the one that the settings start in. */
  show(call: string, mode?: string): void {
    this.#mode = mode;
    const directory = this.folder.current?.uri;
    if (!directory) return;
    this.picker?.dispose();
    const picker = (this.picker = window.createQuickPick<LineItem>());
    picker.title = this.folder.caption ? `Test a Tool Call in ${this.folder.caption}` : 'Test a Tool Call';
    picker.placeholder = 'A command, a URL or a call such as Read(.env). Nothing is run.';
    picker.value = call;
    picker.onDidChangeValue(() => this.#refresh());
    picker.onDidAccept(() => picker.activeItems[0] && this.#accept(picker.activeItems[0].line, directory));
    picker.onDidHide(() => {
      if (this.picker === picker) this.picker = undefined;
      picker.dispose();
    });
    picker.show();
    void this.#refresh();
  }

  dispose(): void {
    this.picker?.dispose();
    this.#subscriptions.dispose();
  }

  async #refresh(): Promise<void> {
    const { picker, folder } = this;
    if (!picker || !folder.current) return;
    const question = ++this.#questions;
    this.#call = picker.value;
    picker.busy = true;
    const lines = await this.server
      .request(simulateRequest, { directory: folder.current.uri.toString(), call: this.#call, mode: this.#mode })
      .catch(() => [NO_ANSWER]);
    if (question !== this.#questions || picker !== this.picker) return;
    picker.busy = false;
    // New items would move the selection back to the top.
    const shown = picker.items.map(({ line }) => line);
    if (JSON.stringify(shown) !== JSON.stringify(lines)) picker.items = lines.map(lineItem);
  }

  async #accept({ label, call, location, choices }: AnswerLine, directory: Uri): Promise<void> {
    if (call !== undefined) return this.show(call, this.#mode);
    if (location) {
      this.picker?.hide();
      return jumpTo(location);
    }
    if (!choices) return;
    const choice = await window.showQuickPick(choices.map(plainItem), { title: label.replace(/…$/, '') });
    for (const wish of choice?.wishes ?? []) if (!(await makeChange(this.server, directory, wish))) return;
    this.show(this.#call, choice?.mode ?? this.#mode);
  }
}

const NO_ANSWER: AnswerLine = { icon: 'error', label: 'The server did not answer. Its log says why.' };
