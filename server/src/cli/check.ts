import { accessSync, constants } from 'node:fs';
import { Command } from 'commander';
import { candidateFiles, check, type Workspace } from '#core/index';
import { below } from '#core/text/paths';
import { toCorePath } from '../host/native-paths';
import { EXIT_FINDINGS, formatOption, openWorkspace } from './common';
import { json } from './reporters/json';
import { pretty } from './reporters/pretty';
import type { FileResult, Report } from './reporters/report';
import { printable } from './terminal';

const REPORTERS = { pretty, json };

interface Options {
  readonly format: keyof typeof REPORTERS;
  readonly strict?: true;
}

export const checkCommand = (): Command =>
  new Command('check')
    .description('check every configuration file under the paths')
    .argument('[paths...]', 'files or folders', ['.'])
    .option('--strict', 'fail on warnings too')
    .addOption(formatOption(Object.keys(REPORTERS)))
    .action((paths: string[], { format, strict }: Options, command: Command) => {
      for (const path of paths) requireReadable(path, command);
      const report = checkAll(openWorkspace(command), paths.map(toCorePath));
      process.stdout.write(REPORTERS[format](report));
      const failing = strict ? ['error', 'warning'] : ['error'];
      const fails = report.results.some(({ diagnostics }) =>
        diagnostics.some(({ severity }) => failing.includes(severity)),
      );
      if (fails) process.exitCode = EXIT_FINDINGS;
    });

function requireReadable(path: string, command: Command): void {
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    command.error(`error: ${printable(path)} ${isMissing ? 'does not exist' : 'cannot be read'}`);
  }
}

function checkAll(workspace: Workspace, paths: readonly string[]): Report {
  const files = new Set(paths.flatMap((path) => [...candidateFiles(workspace, path)].flat()));
  const results: FileResult[] = [];
  let filesChecked = 0;
  for (const file of files) {
    const diagnostics = check(workspace, file);
    if (diagnostics) filesChecked++;
    if (diagnostics?.length) results.push({ file, diagnostics });
  }
  return {
    results,
    filesChecked,
    nameOf: (file) => below(workspace.startFolder, file) ?? file,
    linesOf: (file) => workspace.lines(file),
  };
}
