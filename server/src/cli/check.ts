import { accessSync, constants } from 'node:fs';
import { Command } from 'commander';
import { candidateFiles, type Workspace } from '#core/index';
import { toCorePath } from '../host/native-paths';
import { MANY_FILES, tuneForBulk } from '../host/engine';
import { EXIT_FINDINGS, formatOption, openWorkspace } from './common';
import { fixFiles } from './fix';
import { withProgress } from './progress';
import { github } from './reporters/github';
import { json } from './reporters/json';
import { pretty } from './reporters/pretty';
import { Report } from './reporters/report';
import { sarif } from './reporters/sarif';
import { printable } from './terminal';

const REPORTERS = { pretty, json, sarif, github };

interface Options {
  readonly format: keyof typeof REPORTERS;
  readonly strict?: true;
  readonly fix?: true;
}

export const checkCommand = (): Command =>
  new Command('check')
    .description('check every configuration file under the paths')
    .argument('[paths...]', 'files or folders', ['.'])
    .option('--fix', 'apply the fixes that cannot change what Claude may do')
    .option('--strict', 'fail on warnings too')
    .addOption(formatOption(Object.keys(REPORTERS)))
    .action(async (paths: string[], { format, strict, fix }: Options, command: Command) => {
      for (const path of paths) requireReadable(path, command);
      const workspace = openWorkspace(command);
      const files = findFiles(workspace, paths.map(toCorePath));
      if (fix) await fixFiles(workspace, files);
      if (files.length >= MANY_FILES) tuneForBulk();
      const report = new Report(workspace, files);
      process.stdout.write(REPORTERS[format](report));
      if (report.counts.error > 0 || (strict && report.counts.warning > 0)) process.exitCode = EXIT_FINDINGS;
    });

function requireReadable(path: string, command: Command): void {
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    command.error(`error: ${printable(path)} ${isMissing ? 'does not exist' : 'cannot be read'}`);
  }
}

function findFiles(workspace: Workspace, paths: readonly string[]): string[] {
  const batches = paths.flatMap((path) => [
    ...withProgress(candidateFiles(workspace, path), (done) => `Looked in ${done} folders…`),
  ]);
  return [...new Set(batches.flat())];
}
