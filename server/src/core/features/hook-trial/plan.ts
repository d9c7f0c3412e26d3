import { SAMPLE_FIELDS } from '#schemas/catalog/hook-inputs';
import { DEFAULT_SECONDS, HOOK_RESULTS } from '#schemas/catalog/hook-results';
import { hookLock } from '../../effective/locks';
import { chosenOptions, optionPlaceholders, pluginFolders } from '../../effective/plugins/options';
import { Plugin } from '../../effective/plugins/plugin';
import { fillPlaceholders } from '../../syntax/variables';
import type { Environment, Launch } from '../../text/launch';
import { dirname } from '../../text/paths';
import { inShell, sessionEnvironment, surroundings } from '../launch/environment';
import { commandLine, planOf, refuse, type LaunchPlan } from '../launch/plan';
import { unfilledOption } from '../launch/unfilled-option';
import { secretsAmong } from '../launch/redact';
import { plain, shortPath } from '../phrases';
import type { Refusal } from '../refusal';
import type { CommandHandler, CommandHook } from './hooks';
import { nullDevice, SAMPLE_ID } from './sample';

/** All that it takes to run one hook, but its input. */
export interface Trial {
  readonly launch: Launch;
  readonly seconds: number;
  /** A folder that Claude Code creates before it runs the hook. */
  readonly dataDir: string | undefined;
  readonly secrets: readonly string[];
}

/** The most that a timer can count. */
const MAX_SECONDS = 2_000_000;

export function planTrial(hook: CommandHook, inherited: Environment): LaunchPlan<Trial> | Refusal {
  const { configuration, handler, event, scope } = hook;
  const { workspace, cwd } = configuration;
  const plugin = pluginOf(hook);
  const lock = hookLock(configuration, scope, plugin);
  if (lock) return refuse(`Claude Code does not run this hook, so it is not started: ${plain(lock.reason ?? '')}.`);

  const folders = foldersOf(hook, plugin);
  const options = plugin ? chosenOptions(configuration, plugin) : [];
  const placeholders = new Map([...Object.entries(folders), ...optionPlaceholders(options)]);
  const words = handler.args && [handler.command, ...handler.args].map((word) => fillPlaceholders(word, placeholders));
  const unfilled = plugin && unfilledOption(words ?? [handler.command]);
  if (unfilled) return unfilled;

  const env = {
    ...sessionEnvironment(configuration, inherited),
    ...eventVariables(hook),
    ...folders,
    ...Object.fromEntries(options.map(([key, value]) => [`CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}`, value])),
  };
  const [program = '', ...args] = words ?? [];
  const launch = {
    ...(words ? { program, args } : inShell(workspace.host, env, handler.command, handler.shell)),
    cwd,
    env,
  };
  const seconds = timeLimit(event, handler);
  return planOf(
    `Run this ${event} hook? It runs for real, with your rights.`,
    [
      `Command: ${words ? commandLine(words) : handler.command}`,
      `Shell: ${words ? 'none' : launch.program}`,
      ...surroundings(configuration, launch),
      `Time limit: ${seconds} s`,
      `Defined in: ${shortPath(configuration, hook.file)}`,
    ],
    { launch, seconds, dataDir: folders.CLAUDE_PLUGIN_DATA, secrets: secretsAmong(env, [launch.args.join(' ')]) },
  );
}

/** A plugin that is not installed is taken to be loaded with `--plugin-dir`. */
function pluginOf({ configuration, document: { place } }: CommandHook): Plugin | undefined {
  if (place.scope !== 'plugin') return undefined;
  const installed = configuration.activePlugins.find(({ root }) => root === place.root);
  return installed ?? new Plugin(configuration.workspace, place.root, 'inline');
}

function foldersOf({ configuration, document, file }: CommandHook, plugin: Plugin | undefined): Environment {
  const project = { CLAUDE_PROJECT_DIR: configuration.cwd };
  if (document.place.kind === 'skill') return { ...project, CLAUDE_PLUGIN_ROOT: plugin?.root ?? dirname(file) };
  return { ...project, ...(plugin && pluginFolders(configuration, plugin)) };
}

const eventVariables = ({ event, configuration }: CommandHook): Environment => ({
  CLAUDECODE: '1',
  CLAUDE_CODE_SESSION_ID: SAMPLE_ID,
  ...(SAMPLE_FIELDS.get(event)?.effort !== undefined && { CLAUDE_EFFORT: 'medium' }),
  ...(HOOK_RESULTS.get(event)?.envFile && { CLAUDE_ENV_FILE: nullDevice(configuration.workspace.host.platform) }),
});

function timeLimit(event: string, { timeout }: CommandHandler): number {
  const { seconds = DEFAULT_SECONDS, maxSeconds = MAX_SECONDS } = HOOK_RESULTS.get(event) ?? {};
  return Math.min(timeout ?? seconds, maxSeconds);
}
