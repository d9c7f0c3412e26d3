import { GIT_BASH, UNINHERITED } from '#schemas/catalog/launching';
import type { Configuration } from '../../effective/configuration';
import type { MergedSettings } from '../../effective/settings/settings';
import type { Host } from '../../text/host';
import type { Environment, Launch } from '../../text/launch';
import { assignments, listing } from './plan';

export const keepVariables = (env: Environment, isKept: (name: string) => boolean): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name]) => isKept(name)));

export const settingsVariables = ({ values }: Pick<MergedSettings, 'values'>): Environment =>
  Object.fromEntries(Object.entries(values.env ?? {}).map(([name, value]) => [name, String(value)]));

/** What a shell of the user's would hold, on the machine that the host describes. */
export const userEnvironment = ({ platform, places }: Host, inherited: Environment): Environment => ({
  ...inherited,
  [platform === 'win32' ? 'USERPROFILE' : 'HOME']: places.home,
});

/** What Claude Code passes on to any process. */
export const sessionEnvironment = ({ workspace, settings }: Configuration, inherited: Environment): Environment =>
  keepVariables(
    { ...userEnvironment(workspace.host, inherited), ...settingsVariables(settings) },
    (name) => !UNINHERITED.test(name),
  );

/** The lines of a plan that say where a process runs, and with what. `own` are the variables of its definition. */
export const surroundings = ({ settings }: Configuration, { cwd }: Launch, own: Environment = {}) => [
  `Folder: ${cwd}`,
  listing('Environment', ['your own', ...assignments({ ...settingsVariables(settings), ...own })]),
];

/** The program and the arguments that run a command in a shell. */
export function inShell(
  host: Host,
  env: Environment,
  command: string,
  shell = 'bash',
): Pick<Launch, 'program' | 'args'> {
  const isWindows = host.platform === 'win32';
  const sh = isWindows
    ? [env.CLAUDE_CODE_GIT_BASH_PATH, GIT_BASH].find((path) => path && host.kindOf(path.replaceAll('\\', '/')))
    : '/bin/sh';
  if (sh && shell === 'bash') return { program: sh, args: ['-c', command] };
  return { program: isWindows ? 'powershell' : 'pwsh', args: ['-NoProfile', '-NonInteractive', '-Command', command] };
}
