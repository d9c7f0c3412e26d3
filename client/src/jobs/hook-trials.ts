import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CodeLens, languages, Range, Uri, ViewColumn, window, workspace, WorkspaceEdit, type Disposable } from 'vscode';
import type { Services } from './services';
import { sampleRequest, type HookSample, type JobOutcome, type Location } from '#protocol';

export const RUN_HOOK = 'claudeConfig.runHook';

const top = new Range(0, 0, 0, 0);

/** Opens a hook's sample input in an editor of its own, and runs the hook with whatever that editor then holds. */
export class HookTrials implements Disposable {
  /** Holds the inputs. An untitled editor would ask to be saved, and would then be another document. */
  #folder: string | undefined;
  /** By the URI of the input, of which there is one for each event. */
  readonly #samples = new Map<string, HookSample>();
  readonly #lenses = languages.registerCodeLensProvider(
    { pattern: '**/claude-config-inputs-*/*.json' },
    { provideCodeLenses: ({ uri }) => this.#lensesOf(uri) },
  );

  constructor(private readonly services: Services) {}

  async open(location = cursor()): Promise<void> {
    const sample = location && (await this.services.server.request(sampleRequest, location));
    if (!sample) return void window.showInformationMessage('Put the cursor in a well-formed command hook first.');
    this.#folder ??= mkdtempSync(join(tmpdir(), 'claude-config-inputs-'));
    const uri = Uri.file(join(this.#folder, `${sample.event} input.json`));
    const earlier = this.#samples.get(uri.toString());
    this.#samples.set(uri.toString(), sample);
    if (!earlier) writeFileSync(uri.fsPath, sample.input);
    const document = await workspace.openTextDocument(uri);
    // What the user has typed stays, unless this hook needs another sample.
    if (earlier && earlier.input !== sample.input) {
      const edit = new WorkspaceEdit();
      edit.replace(uri, new Range(0, 0, document.lineCount, 0), sample.input);
      await workspace.applyEdit(edit);
      await document.save();
    }
    await window.showTextDocument(document, { viewColumn: ViewColumn.Beside, preview: false, selection: top });
  }

  async run(uri: Uri): Promise<JobOutcome | undefined> {
    const { runner, results } = this.services;
    const sample = this.#samples.get(uri.toString());
    if (!sample) return undefined;
    const input = await workspace.openTextDocument(uri);
    await input.save();
    const outcome = await runner.run(sample.job, 'Run', `Running the ${sample.event} hook`, input.getText());
    if (outcome) results.show(outcome);
    return outcome;
  }

  dispose(): void {
    this.#lenses.dispose();
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }

  #lensesOf(uri: Uri): CodeLens[] {
    const command = { title: '$(play)\u00A0Run the hook with this input', command: RUN_HOOK, arguments: [uri] };
    return this.#samples.has(uri.toString()) ? [new CodeLens(top, command)] : [];
  }
}

function cursor(): Location | undefined {
  const editor = window.activeTextEditor;
  if (!editor) return undefined;
  const { line, character } = editor.selection.active;
  return { uri: editor.document.uri.toString(), range: { start: { line, character }, end: { line, character } } };
}
