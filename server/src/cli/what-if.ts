import { Option, type Command } from 'commander';
import { PERMISSION_MODES } from '#schemas/catalog/modes';
import { configurationAt, isInlineJson, type Configuration, type Flags } from '#core/index';
import { toCorePath } from '../host/native-paths';
import { openWorkspace } from './common';
import { printable } from './terminal';

/** Claude Code's own flags, for asking what would hold if it were started with them. */
export const withWhatIfOptions = (command: Command): Command =>
  command
    .option('--settings <file-or-json>', 'add these settings, above all but the managed ones')
    .option('--allowed-tools, --allowedTools <rules...>', 'add these allow rules')
    .option('--disallowed-tools, --disallowedTools <rules...>', 'add these deny rules')
    .option('--agents <json>', 'add these agents, by name')
    .addOption(
      new Option('--permission-mode <mode>', 'start in this mode').choices([
        ...Object.keys(PERMISSION_MODES),
        'manual',
      ]),
    )
    .option('--add-dir <dirs...>', 'add these working directories');

/** The configuration in the current folder, under the command's flags. Flags that cannot be used are misuse. */
export function openConfiguration(command: Command): Configuration {
  const { settings, addDir, agents, ...others } = command.opts<Flags>();
  const file = settings === undefined || isInlineJson(settings) ? undefined : toCorePath(settings);
  const workspace = openWorkspace(command);
  if (file && !workspace.host.read(file)) command.error(`error: ${printable(settings ?? '')} does not exist`);
  if (settings !== undefined && !file) requireJsonObject(command, '--settings', settings);
  if (agents !== undefined) requireJsonObject(command, '--agents', agents);
  const flags = { ...others, agents, settings: file ?? settings, addDir: addDir?.map(toCorePath) };
  return configurationAt(workspace, workspace.startFolder, flags);
}

function requireJsonObject(command: Command, flag: string, text: string): void {
  try {
    JSON.parse(text);
    if (isInlineJson(text)) return;
  } catch {
    // The parser's message would quote the text, which may hold a secret.
  }
  command.error(`error: ${flag} is not a JSON object`);
}
