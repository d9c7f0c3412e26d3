import { rm, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Uri, workspace, WorkspaceEdit } from 'vscode';
import { applyAndSave, createFile } from '../changes/apply';
import { jumpTo } from '../locations';
import type { Blueprint, FileEdit } from '#protocol';

type Move = NonNullable<Blueprint['move']>;

interface Built {
  /** Only a move has one: what is new is the user's to keep or delete. */
  undo?: () => Promise<unknown>;
}

/** Carries out all of a blueprint or none of it, and opens the result. Undefined if the user backs out. */
export async function build({ files, edits, move, cursor }: Blueprint): Promise<Built | undefined> {
  const made: string[] = [];
  let built: Built | undefined;
  try {
    // A script comes before the hook that runs it, which a running Claude Code picks up at once.
    for (const file of files) made.push(await create(file));
    if (move) built = await editAndMove(edits, move);
    else if (edits.length === 0 || (await applyAndSave(edits))) built = {};
  } finally {
    if (!built) await Promise.all(made.map((path) => rm(path)));
  }
  if (built) await jumpTo(cursor, { preview: false });
  return built;
}

async function create({ uri, text, isExecutable }: Blueprint['files'][number]): Promise<string> {
  const path = Uri.parse(uri).fsPath;
  try {
    await createFile(path, text, isExecutable);
    return path;
  } catch (cause) {
    const name = workspace.asRelativePath(path);
    throw new Error(`Nothing was changed, because ${name} already exists or cannot be written.`, { cause });
  }
}

/** Its undoing is the same step the other way, so that too refuses to overwrite a file or to lose later work. */
async function editAndMove(edits: readonly FileEdit[], { from, to }: Move): Promise<Built | undefined> {
  const inverse = await applyAndSave(edits);
  if (!inverse) return undefined;
  const [source, target] = [Uri.parse(from), Uri.parse(to)];
  const renaming = new WorkspaceEdit();
  renaming.renameFile(source, target);
  if (!(await workspace.applyEdit(renaming))) {
    await applyAndSave(inverse);
    throw new Error(`Nothing was changed, because the file could not be moved to ${workspace.asRelativePath(target)}.`);
  }
  // Only an empty folder goes.
  await rmdir(dirname(source.fsPath)).catch(() => {});
  const inverseThere = inverse.map((edit) => ({ ...edit, uri: to }));
  return { undo: () => editAndMove(inverseThere, { from: to, to: from }) };
}
