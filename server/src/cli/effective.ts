import { Command } from 'commander';
import { formatOption } from './common';
import { effectivePretty } from './effective-pretty';
import { effectiveReport } from './effective-report';
import { jsonDocument } from './terminal';
import { openConfiguration, withWhatIfOptions } from './what-if';

const REPORTERS = { pretty: effectivePretty, json: jsonDocument };

interface Options {
  readonly format: keyof typeof REPORTERS;
  readonly showSecrets?: true;
}

export const effectiveCommand = (): Command =>
  withWhatIfOptions(
    new Command('effective')
      .description('show what is in effect for Claude Code started in the current folder, and what lost')
      .option('--show-secrets', 'do not mask tokens and passwords')
      .addOption(formatOption(Object.keys(REPORTERS))),
  ).action(({ format, showSecrets }: Options, command: Command) => {
    process.stdout.write(REPORTERS[format](effectiveReport(openConfiguration(command), showSecrets)));
  });
