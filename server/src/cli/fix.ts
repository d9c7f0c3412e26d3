import { accessSync, constants } from 'node:fs';
import { fixAll, type Workspace } from '#core/index';
import { textOf } from '#core/text/host';
import { counted } from '#core/text/wording';
import { fail } from './common';
import { withProgress } from './progress';
import { printable } from './terminal';

/** Applies the safe fixes to the files on disk. Its notes go to standard error, to keep the report clean. */
export async function fixFiles(workspace: Workspace, files: readonly string[]): Promise<void> {
  const { writeFileSync } = await import('atomically');
  // A file that is reached through several symlinks is fixed once.
  const distinct = new Map(files.map((file) => [workspace.host.realPath(file), file]));
  const fixed = fixAll(
    workspace,
    withProgress(distinct.values(), (done) => `Looked for fixes in ${done} of ${distinct.size} files…`),
  );
  let written = 0;
  for (const [file, text] of withProgress(fixed, (done) => `Fixed ${done} of ${fixed.size} files…`)) {
    try {
      if (textOf(workspace.disk, file) !== textOf(workspace.host, file)) throw new Error('it changed in the meantime');
      accessSync(file, constants.W_OK);
      writeFileSync(file, text, { timeout: 1000 });
      written++;
    } catch (error) {
      fail(printable(`Could not fix ${file}: ${(error as Error).message}`));
    }
  }
  for (const file of files) workspace.invalidate(file);
  console.error(`Fixed ${counted(written, 'file')}.`);
}
