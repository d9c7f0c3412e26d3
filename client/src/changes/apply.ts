import { constants } from 'node:fs';
import { access, mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { commands, Position, Uri, window, workspace, WorkspaceEdit, type TextDocument } from 'vscode';
import { jumpTo, toRange } from '../locations';
import type { FileEdit } from '#protocol';

interface OpenEdit extends FileEdit {
  document: TextDocument;
}

/**
 * Applies the edits as one step of the editor's history, and saves the files in order, because Claude Code reads the
 * disk. Returns the edits that undo it, or undefined if the user backs out. An error says what state the files are in.
 */
export async function applyAndSave(edits: readonly FileEdit[]): Promise<FileEdit[] | undefined> {
  for (const edit of edits) await ensureFile(edit);
  const opened: OpenEdit[] = [];
  for (const edit of edits.toReversed()) opened.unshift(await open(edit));
  if (!(await maySave(opened))) return undefined;
  const stale = opened.find(({ document, before }) => withLineFeeds(document.getText()) !== withLineFeeds(before));
  if (stale) throw new Error(`Nothing was changed, because ${nameOf(stale)} has changed in the meantime.`);
  if (!(await apply(opened))) throw new Error('Nothing was changed, because the editor refused the edit.');
  for (const [index, edit] of opened.entries()) {
    if (!edit.document.isDirty || (await edit.document.save())) continue;
    // Otherwise auto save could take a value out of one file that the other never got.
    await apply(opened.slice(index).map(inverse));
    throw new Error(`${nameOf(edit)} could not be saved, so it is as it was.`);
  }
  await reveal(opened[0]);
  return opened.map(inverse).toReversed();
}

/** Throws if it exists. The editor's own file operations cannot set a mode. */
export async function createFile(path: string, text: string, isExecutable = false): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text, { flag: 'wx', mode: isExecutable ? 0o777 : 0o666 });
}

/** A new file is made before the edit, so that undoing the edit cannot delete the only saved copy of a value. */
async function ensureFile(edit: FileEdit): Promise<void> {
  const uri = Uri.parse(edit.uri);
  try {
    await access(uri.fsPath, constants.W_OK).catch(() => createFile(uri.fsPath, edit.before));
  } catch (cause) {
    throw new Error(`Nothing was changed, because ${nameOf(edit)} cannot be written.`, { cause });
  }
}

/** `openTextDocument` would hold the file open unseen for minutes, and its text would hide changes on the disk. */
async function open(edit: FileEdit): Promise<OpenEdit> {
  const uri = Uri.parse(edit.uri);
  await commands.executeCommand('vscode.open', uri, { preview: false, preserveFocus: true });
  const document = workspace.textDocuments.find((each) => each.uri.toString() === uri.toString());
  if (!document) throw new Error(`Nothing was changed, because ${nameOf(edit)} does not open as text.`);
  return { ...edit, document };
}

async function maySave(edits: readonly OpenEdit[]): Promise<boolean> {
  const names = edits.filter(({ document }) => document.isDirty).map(nameOf);
  if (names.length === 0) return true;
  const detail = `Claude Code reads only what is saved, and you have unsaved changes in ${names.join(' and ')}.`;
  const question = 'Save your other changes along with this one?';
  return (await window.showWarningMessage(question, { modal: true, detail }, 'Save')) !== undefined;
}

function apply(edits: readonly FileEdit[]): Thenable<boolean> {
  const edit = new WorkspaceEdit();
  for (const { uri, range, newText } of edits) edit.replace(Uri.parse(uri), toRange(range), newText);
  return workspace.applyEdit(edit);
}

/** It replaces all of the text, which a formatter may have changed on saving. */
function inverse({ uri, before, document }: OpenEdit): FileEdit {
  const text = document.getText();
  return {
    uri,
    before: text,
    range: { start: new Position(0, 0), end: document.positionAt(text.length) },
    newText: before,
  };
}

async function reveal(edit: OpenEdit | undefined): Promise<void> {
  if (!edit) return;
  const { uri, document, range, newText } = edit;
  const end = document.positionAt(document.offsetAt(toRange(range).start) + newText.length);
  await jumpTo({ uri, range: { start: end, end } }, { preserveFocus: true });
}

const nameOf = ({ uri }: FileEdit) => workspace.asRelativePath(Uri.parse(uri));

/** The editor gives a file with mixed line ends a single kind. */
const withLineFeeds = (text: string) => text.replaceAll(/\r\n?/g, '\n');
