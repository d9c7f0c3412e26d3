import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Api } from '../../../client/src/extension';
import type { Sandbox } from '../../../server/scripts/editor/sandbox';
import { writeFiles, type Files } from '../../../server/scripts/files';

export const sandbox: Sandbox = JSON.parse(process.env.TEST_SANDBOX ?? assert.fail('Run `npm run test:editor`.'));

/** The `source` of this extension's diagnostics. */
export const ours = 'claude-config';

export async function api(): Promise<Api> {
  const extension = vscode.extensions.getExtension<Api>('claude-config.claude-config');
  assert.ok(extension);
  return extension.activate();
}

/** Writes files behind the editor's back, as another program would. */
export function write(files: Files, folder = sandbox.project): void {
  writeFiles(folder, files);
}

/** Writes a file and shows it. */
export async function open(path: string, text: string, folder = sandbox.project): Promise<vscode.TextDocument> {
  write({ [path]: text }, folder);
  const uri = vscode.Uri.file(join(folder, path));
  // `showTextDocument` would keep the document open for minutes after its tab closes, and into later tests.
  await vscode.commands.executeCommand('vscode.open', uri, { preview: false });
  const document = await eventually(() => {
    const active = vscode.window.activeTextEditor?.document;
    assert.equal(active?.fileName, uri.fsPath);
    return active;
  });
  // The editor may still hold the text that an earlier test gave this path.
  if (document.getText() !== text) await vscode.commands.executeCommand('workbench.action.files.revert');
  await eventually(() => assert.equal(document.getText(), text));
  return document;
}

export function rangeOf(document: vscode.TextDocument, text: string): vscode.Range {
  const offset = document.getText().indexOf(text);
  assert.notEqual(offset, -1, `${text} is not in ${document.fileName}`);
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + text.length));
}

/** Replaces the first occurrence of a text, without saving. */
export async function replace(document: vscode.TextDocument, text: string, replacement: string): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, rangeOf(document, text), replacement);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

/** Everyone's diagnostics on a document, each with the text that it marks. */
export function problems(document: vscode.TextDocument) {
  return vscode.languages.getDiagnostics(document.uri).map(({ source, severity, range, message }) => ({
    source,
    severity: vscode.DiagnosticSeverity[severity],
    text: document.getText(range),
    message,
  }));
}

/** Repeats a check until it passes; after 30 seconds its failure stands. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}

/** Every test starts with no editor open, and with an empty project, home and managed folder. */
export async function resetEditor(): Promise<void> {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
  for (const folder of [sandbox.project, sandbox.home, sandbox.managed]) {
    for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  }
}
