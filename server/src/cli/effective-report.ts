import { once } from '#schemas/facts';
import {
  agentTools,
  withPluginDefaults,
  writtenTarget,
  type Configuration,
  type Entry,
  type Origin,
} from '#core/index';
import { maskValue } from '#core/text/secrets';
import { lineOf, sourceOf } from './sources';

export type EffectiveReport = ReturnType<typeof effectiveReport>;

/** The configuration as plain data, which `--format json` prints. */
export function effectiveReport(configuration: Configuration, showSecrets = false) {
  const { workspace, settings, pluginSettings, permissions } = configuration;
  const place = (origin: Origin) => sourceOf(workspace, origin);
  const hide = <Value>(value: Value, name?: string) => (showSecrets ? value : (maskValue(value, name) as Value));
  const rows = <Each extends Entry, Fields>(entries: readonly Each[], fields: (entry: Each) => Fields) =>
    entries.map((entry) => ({
      ...hide(fields(entry)),
      ...place(entry),
      status: entry.status,
      reason: entry.reason,
      winner: entry.winner && place(entry.winner),
    }));

  return {
    cwd: configuration.cwd,
    home: workspace.host.places.home,
    gitRoot: configuration.repository?.root,
    trusted: configuration.trusted,
    unreadPolicy: configuration.unreadPolicy,
    settings: hide(withPluginDefaults(configuration)),
    settingsFiles: rows(settings.sources, () => ({})),
    settingValues: rows([...settings.entries, ...pluginSettings], ({ path, value }) => ({
      path,
      value: hide(value, path.at(-1)),
    })),
    permissionMode: permissions.mode,
    permissionModes: rows(permissions.modes, ({ mode }) => ({ mode })),
    additionalDirectories: rows(permissions.directories, ({ path }) => ({ path })),
    permissions: rows(permissions.rules, ({ behavior, rule }) => ({ behavior, rule })),
    hooks: rows(configuration.hooks, ({ event, matcher = '', handler, owner }) => ({ event, matcher, handler, owner })),
    skills: rows(configuration.skills, ({ name, description, kind, characters }) => ({
      name,
      description: asInMenu(description),
      kind,
      characters,
    })),
    agents: rows(configuration.agents, (agent) => ({
      name: agent.name,
      description: agent.description,
      tools: agentTools(configuration, agent),
    })),
    outputStyles: rows(configuration.outputStyles, ({ name }) => ({ name })),
    mcpServers: rows(configuration.mcpServers, (server) => ({
      name: server.name,
      toolPrefix: server.toolPrefix,
      ...(showSecrets ? server.target : writtenTarget(server)),
    })),
    plugins: rows(configuration.plugins, ({ name, id, plugin }) => ({ name, id, root: plugin?.root })),
    memory: rows(configuration.memory, ({ kind, characters, importer }) => ({
      kind,
      characters,
      importer: importer && { file: importer.file, line: lineOf(workspace, importer) },
    })),
  };
}

/** Invisible characters that are part of a word or a picture: in emoji, flags, Indic scripts and Persian. */
const JOINERS = [
  String.raw`(?<=[\p{ExtPict}\p{EMod}\uFE0F])\u200D(?=\p{ExtPict})`,
  String.raw`(?<=\u{1F3F4})[\u{E0020}-\u{E007F}]+`,
  String.raw`(?<=\p{Mn})[\u200C\u200D](?=\p{L})`,
  String.raw`(?<=\p{sc=Arabic})\u200C(?=\p{sc=Arabic})`,
];
const invisible = once(
  () => new RegExp(String.raw`(?=[\p{Cc}\p{Cf}])(?:(${JOINERS.join('|')})|[\p{Cc}\p{Cf}]+)`, 'gu'),
);

/** Claude Code lists a description on one line, and without angle brackets. */
const asInMenu = (description: string): string =>
  description
    .replaceAll(invisible(), (_, joiner = ' ') => joiner)
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
