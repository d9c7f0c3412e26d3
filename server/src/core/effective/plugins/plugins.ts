import { HOOK_EVENTS } from '#schemas/catalog/events';
import { COMPONENT_FIELDS } from '#schemas/plugin';
import type { ConfigDocument } from '../../documents/document';
import { isString, keptAt, keptChildren, keptValue, keyPath, textAt, type Site } from '../../shape/site';
import { fromNative } from '../../text/host';
import { join, resolve } from '../../text/paths';
import { code } from '../../text/wording';
import { localSource, MANIFEST_FOLDER } from '../../workspace/plugin-layout';
import { CONFIG_FOLDER } from '../../workspace/placement';
import { defined } from '../components/fields';
import { foldersNamed, type Folder } from '../components/files';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, invalid, overridden, UNTRUSTED, type Entry, type Fate, type Origin } from '../entry';
import { pluginOnlyLock } from '../locks';
import { repositoryAt } from '../repository';
import { MergedSettings } from '../settings/settings';
import { droppedFile, written } from '../written';
import { byKey, marketplaces, pluginRecords, type Marketplace } from './marketplaces';
import { Plugin } from './plugin';
import { marketplaceBan } from './policy';

/** Its origin is its key in `enabledPlugins`; without one, its manifest or the record of its installation. */
export interface PluginEntry extends Entry {
  /** `plugin@marketplace` */
  readonly id: string;
  /** The prefix of what it contributes. */
  readonly name: string;
  /** Undefined when its files were not found, or were not looked for. */
  readonly plugin?: Plugin;
  /** The skill folder that goes with it when it is turned off. */
  readonly switchesOff?: string;
}

const SKILLS_DIR = 'skills-dir';

type Switches = ReadonlyMap<string, { readonly origin: Origin; readonly isOn: boolean }>;

export function resolvePlugins(configuration: Configuration): PluginEntry[] {
  const switches = pluginSwitches(configuration);
  const { user } = foldersNamed(configuration, 'skills');
  const { cwd } = configuration;
  const project: Folder = { scope: 'project', root: cwd, path: join(cwd, CONFIG_FOLDER, 'skills') };
  const installed = marketplacePlugins(configuration, switches);
  const winners = new Map(installed.filter(isActive).map((entry) => [entry.name, entry]));
  const inSkills = (project.path === user.path ? [user] : [user, project])
    .flatMap((folder) => skillFolderPlugins(configuration, folder, switches))
    .map((entry) => {
      const winner = isActive(entry) && winners.get(entry.name);
      if (isActive(entry) && !winner) winners.set(entry.name, entry);
      return winner ? { ...entry, ...overridden(winner, `overridden by ${code(winner.id)}`) } : entry;
    });
  return withDependencies([...installed, ...inSkills]);
}

const isActive = ({ status }: Fate) => status === 'active';

/** The folders of `--add-dir` have a say too, though the least. */
function pluginSwitches({ workspace, settings, flags }: Configuration): Switches {
  const added = (flags.addDir ?? []).flatMap((root) =>
    ['settings.json', 'settings.local.json'].flatMap(
      (name) => workspace.document(join(root, CONFIG_FOLDER, name), { kind: 'settings', scope: 'project', root }) ?? [],
    ),
  );
  const merged = added.length > 0 ? new MergedSettings([...added, ...settings.files]) : settings;
  return new Map(
    Object.entries(merged.values.enabledPlugins ?? {}).flatMap(([id, value]) => {
      const origin = merged.originOf('enabledPlugins', id);
      return origin ? [[id, { origin, isOn: value === true }]] : [];
    }),
  );
}

const SWITCHED_OFF = disabled('`enabledPlugins` turns it off');

function marketplacePlugins(configuration: Configuration, switches: Switches): PluginEntry[] {
  const file = pluginRecords(configuration, 'installed_plugins.json');
  const records = byKey(keptChildren(keptAt(file?.data, 'plugins')));
  const marketplaceNamed = marketplaces(configuration);
  return [...new Set([...switches.keys(), ...records.keys()])].flatMap((id) => {
    const [name = '', market = ''] = id.split('@');
    const [toggle, record] = [switches.get(id), records.get(id)];
    const installPath = installPathOf(configuration, record);
    const origin = toggle?.origin ?? (file && record && installPath ? written(file, record) : undefined);
    if (!origin || market === SKILLS_DIR || market === 'builtin') return [];
    const entry = { scope: origin.scope, file: origin.file, span: origin.span, id, name };
    if (!toggle?.isOn)
      return { ...entry, ...(toggle ? SWITCHED_OFF : disabled('`enabledPlugins` does not turn it on')) };
    const marketplace = marketplaceNamed(market);
    if (!marketplace) return { ...entry, ...invalid(`the marketplace ${code(market)} has not been added`) };
    const plugin = locate(configuration, marketplace, { name, market, installPath });
    if (typeof plugin === 'string') return { ...entry, ...invalid(plugin) };
    const fate = marketplaceBan(configuration, marketplace.source) ?? faultOf(plugin) ?? ACTIVE;
    return { ...entry, name: plugin.name, plugin, ...fate };
  });
}

/** The first installation that exists and holds here: one for the user, or for any folder of this repository. */
function installPathOf(
  { workspace: { host }, projectRoot }: Configuration,
  records: Site | undefined,
): string | undefined {
  const pathAt = (record: Site, key: string) => resolve(projectRoot, fromNative(host, textAt(record, key) ?? ''));
  return keptChildren(records)
    .filter((record) => {
      const scope = textAt(record, 'scope');
      if (scope === 'user' || scope === 'managed') return true;
      const project = pathAt(record, 'projectPath');
      return keptAt(record, 'projectPath') && (repositoryAt(host, project)?.mainRoot ?? project) === projectRoot;
    })
    .flatMap((record) => (keptAt(record, 'installPath') ? pathAt(record, 'installPath') : []))
    .find((path) => host.kindOf(path) === 'directory');
}

/** The plugin, or why it cannot be found. */
function locate(
  { workspace }: Configuration,
  { catalog, listings, isLocal }: Marketplace,
  { name, market, installPath }: { name: string; market: string; installPath: string | undefined },
): Plugin | string {
  const listing = listings.get(name);
  if (!catalog?.data) return `the catalog of ${code(market)} ${catalog ? 'is broken' : 'is missing'}`;
  if (!listing) return `the marketplace ${code(market)} does not list it`;
  const root = (isLocal && localSource(catalog, listing.site)) || installPath;
  return root && workspace.host.kindOf(root)
    ? new Plugin(workspace, root, market, listing)
    : 'it is not installed for this project';
}

function faultOf(plugin: Plugin): Fate | undefined {
  const { manifest, listing } = plugin;
  if (plugin.documents('plugin-hooks').some(({ document }) => losesGuard(document))) {
    return invalid('one of its hooks that guard tool calls is malformed');
  }
  if (!manifest) return undefined;
  if (!manifest.dropped && !keptAt(manifest.data, 'name')) return invalid('its manifest has no `name`');
  const strict = keptAt(listing?.site, 'strict');
  const clashes =
    strict && keptValue(strict) === false && Object.keys(COMPONENT_FIELDS).some((key) => keptAt(listing?.site, key));
  return (
    droppedFile(manifest) ??
    (clashes ? invalid('it has a manifest, though its entry in the marketplace defines it') : undefined)
  );
}

const losesGuard = ({ losses }: ConfigDocument): boolean =>
  losses.some(({ fault }) => HOOK_EVENTS.get(keyPath(fault.site)[1] ?? '')?.failsClosed);

function skillFolderPlugins(configuration: Configuration, { path, scope }: Folder, switches: Switches): PluginEntry[] {
  const { workspace } = configuration;
  return workspace.host.list(path).flatMap(({ name: folder }) => {
    const root = join(path, folder);
    const plugin = workspace.host.kindOf(join(root, MANIFEST_FOLDER)) && new Plugin(workspace, root, SKILLS_DIR);
    if (!plugin?.manifest) return [];
    const { id, name, manifest } = plugin;
    const toggle = switches.get(id);
    const { scope: from, file, span } = toggle?.origin ?? { ...defined(manifest), scope };
    const byDefault = keptAt(manifest.data, 'defaultEnabled');
    const isOn = toggle?.isOn ?? (!byDefault || keptValue(byDefault) === true);
    const fate =
      faultOf(plugin) ??
      pluginOnlyLock(configuration, 'skills', scope) ??
      marketplaceBan(configuration, { source: SKILLS_DIR }) ??
      (isOn ? undefined : toggle ? SWITCHED_OFF : disabled('its manifest sets `defaultEnabled` to `false`')) ??
      (scope === 'project' && !configuration.trusted ? UNTRUSTED : ACTIVE);
    return { scope: from, file, span, id, name, plugin, ...(toggle?.isOn === false && { switchesOff: root }), ...fate };
  });
}

/** A plugin loads only if all that it depends on do. */
function withDependencies(entries: readonly PluginEntry[]): PluginEntry[] {
  const loaded = new Set(entries.filter(isActive).map(({ id }) => id));
  const dependents = new Map<string, string[]>();
  for (const { id, plugin } of entries.filter(isActive)) {
    for (const needed of plugin ? dependenciesOf(plugin) : []) {
      if (!dependents.get(needed)?.push(id)) dependents.set(needed, [id]);
    }
  }
  const lacking = new Map<string, string>();
  const missing = new Set([...dependents.keys()].filter((id) => !loaded.has(id)));
  for (const needed of missing) {
    for (const id of dependents.get(needed) ?? []) {
      if (!lacking.has(id)) lacking.set(id, needed);
      missing.add(id);
    }
  }
  return entries.map((entry) => {
    const needed = isActive(entry) && lacking.get(entry.id);
    return needed ? { ...entry, ...disabled(`it depends on ${code(needed)}, which is not loaded`) } : entry;
  });
}

function dependenciesOf({ id, declarations }: Plugin): string[] {
  const ownMarket = id.slice(id.indexOf('@') + 1);
  return declarations
    .flatMap(({ site }) => keptChildren(keptAt(site, 'dependencies')))
    .map((site) => {
      const [name, market] = isString(site)
        ? site.node.value.split('@')
        : [textAt(site, 'name'), textAt(site, 'marketplace')];
      return `${name}@${market ?? ownMarket}`;
    });
}
