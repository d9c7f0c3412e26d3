import { Command } from 'commander';
import { PERMISSION_TESTS_FILE } from '#schemas/permission-tests';
import { CONFIG_FOLDER, placeOf } from '#core/index';
import { toCorePath } from '../host/native-paths';
import { EXIT_FINDINGS, formatOption, openWorkspace } from './common';
import { jsonLine, printable } from './terminal';
import { testPretty } from './test-pretty';
import { testReport } from './test-report';

interface Options {
  readonly format: 'pretty' | 'json';
  readonly strict?: true;
}

export const testCommand = (): Command =>
  new Command('test')
    .description("check the expected decisions against the project's shared settings; nothing is run")
    .argument('[file]', 'lists of calls under allow, ask and deny', `${CONFIG_FOLDER}/${PERMISSION_TESTS_FILE}`)
    .option('--strict', 'fail on uncertain answers too')
    .addOption(formatOption(['pretty', 'json']))
    .action((path: string, { format, strict }: Options, command: Command) => {
      const [workspace, file] = [openWorkspace(command), toCorePath(path)];
      const root = placeOf(workspace, file)?.root ?? workspace.startFolder;
      const document =
        workspace.document(file, { kind: 'permission-tests', scope: 'project', root }) ??
        command.error(`error: ${printable(path)} does not exist`);
      if (document.refusal) command.error(`error: ${printable(path)} cannot be read: ${document.refusal.cause}`);
      const report = testReport(workspace, document);
      process.stdout.write(format === 'json' ? jsonLine(report) : testPretty(workspace, report));
      const isFailure = ({ outcome }: { outcome: string }) =>
        outcome === 'failed' || (strict && outcome === 'uncertain');
      if (report.faults.length > 0 || report.results.length === 0 || report.results.some(isFailure)) {
        process.exitCode = EXIT_FINDINGS;
      }
    });
