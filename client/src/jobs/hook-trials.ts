import { CodeLens, languages, Range, Uri, ViewColumn, window, workspace, WorkspaceEdit, type Disposable } from 'vscode';
import type { Services } from './discover-tools';
import type { HookSample, JobOutcome, Location } from '#protocol';

export const RUN_HOOK = 'claudeConfig.runHook';

/** Opens a hook's sample input in an editor of its own, and runs the hook with whatever that editor then holds. */
export class HookTrials implements Disposable {
  /** By the URI of the input's editor, of which there is one for each event. */
  private readonly samples = new Map<string, HookSample>();
  private readonly lenses = languages.registerCodeLensProvider(
    { scheme: 'untitled' },
    { provideCodeLenses: ({ uri }) => this.lensesOf(uri) },
  );

  constructor(private readonly services: Services) {}

  async open(location = cursor()): Promise<void> {
    const sample = location && (await this.services.server.hookSample(location));
    if (!sample) return void window.showInformationMessage('Put the cursor in a well-formed command hook first.');
    const uri = Uri.from({ scheme: 'untitled', path: `${sample.event} input.json` });
    const earlier = this.samples.get(uri.toString());
    this.samples.set(uri.toString(), sample);
    const document = await workspace.openTextDocument(uri);
    // What the user has typed stays, unless this hook needs another sample.
    if (document.getText() === '' || earlier?.input !== sample.input) {
      const edit = new WorkspaceEdit();
      edit.replace(uri, new Range(0, 0, document.lineCount, 0), sample.input);
      await workspace.applyEdit(edit);
    }
    await window.showTextDocument(document, { viewColumn: ViewColumn.Beside, selection: new Range(0, 0, 0, 0) });
  }

  async run(uri: Uri): Promise<JobOutcome | undefined> {
    const { runner, results } = this.services;
    const sample = this.samples.get(uri.toString());
    if (!sample) return undefined;
    const input = (await workspace.openTextDocument(uri)).getText();
    const outcome = await runner.run(sample.job, 'Run', `Running the ${sample.event} hook`, input);
    if (outcome) results.show(outcome);
    return outcome;
  }

  dispose(): void {
    this.lenses.dispose();
  }

  private lensesOf(uri: Uri): CodeLens[] {
    const command = { title: '$(play) Run the hook with this input', command: RUN_HOOK, arguments: [uri] };
    return this.samples.has(uri.toString()) ? [new CodeLens(new Range(0, 0, 0, 0), command)] : [];
  }
}

function cursor(): Location | undefined {
  const editor = window.activeTextEditor;
  if (!editor) return undefined;
  const { line, character } = editor.selection.active;
  return { uri: editor.document.uri.toString(), range: { start: { line, character }, end: { line, character } } };
}
