import { mkdir, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { commands, Uri, workspace, WorkspaceEdit } from 'vscode';
import { applyAndSave } from '../changes/apply';
import { toRange } from '../ranges';
import type { Blueprint, FileEdit } from '#protocol';

interface Built {
  /** Only a move has one: what is new is the user's to keep or delete. */
  undo?: () => Promise<void>;
}

/** Carries out all of a blueprint or none of it, and opens the result. Undefined if the user backs out. */
export async function build({ files, edits, move, cursor }: Blueprint): Promise<Built | undefined> {
  const made: string[] = [];
  let undoEdits: FileEdit[] | undefined;
  try {
    // A script comes before the hook that runs it, which a running Claude Code picks up at once.
    for (const file of files) made.push(await create(file));
    undoEdits = await applyAndSave(edits);
  } finally {
    if (!undoEdits) await Promise.all(made.map((path) => rm(path)));
  }
  if (!undoEdits) return undefined;
  const undo = move && (await relocate(Uri.parse(move.from), Uri.parse(move.to), undoEdits));
  await commands.executeCommand('vscode.open', Uri.parse(cursor.uri), {
    preview: false,
    selection: toRange(cursor.range),
  });
  return { undo };
}

/** The editor's own file operations can neither set a mode nor promise not to overwrite. */
async function create({ uri, text, isExecutable }: Blueprint['files'][number]): Promise<string> {
  const path = Uri.parse(uri).fsPath;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: 'wx', mode: isExecutable ? 0o777 : 0o666 });
    return path;
  } catch (cause) {
    const name = workspace.asRelativePath(path);
    throw new Error(`Nothing was changed, because ${name} already exists or cannot be written.`, { cause });
  }
}

/** Moves a file that has just been edited, and returns what takes back both. */
async function relocate(from: Uri, to: Uri, undoEdits: readonly FileEdit[]): Promise<() => Promise<void>> {
  try {
    await rename(from, to);
  } catch (error) {
    await applyAndSave(undoEdits);
    throw error;
  }
  return async () => {
    await rename(to, from);
    // This fails, as it should, once the user has put other files there.
    await rmdir(dirname(to.fsPath)).catch(() => {});
    await applyAndSave(undoEdits);
  };
}

async function rename(from: Uri, to: Uri): Promise<void> {
  const edit = new WorkspaceEdit();
  edit.renameFile(from, to);
  if (!(await workspace.applyEdit(edit)))
    throw new Error(`Nothing was changed, because the file could not be moved to ${workspace.asRelativePath(to)}.`);
}
