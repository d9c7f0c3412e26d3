import { keptAt, keptChildren, textAt, type Site } from '../../shape/site';
import { fromNative } from '../../text/host';
import { join, resolve } from '../../text/paths';
import { code } from '../../text/wording';
import { localSource, pluginLayout } from '../../workspace/plugin-layout';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, invalid, originOf, type Fate } from '../entry';
import { repositoryAt } from '../repository';
import { written } from '../written';
import { faultOf } from './faults';
import { byKey, marketplaces, pluginRecords, type Marketplace } from './marketplaces';
import { Plugin } from './plugin';
import type { PluginEntry } from './plugins';
import { marketplaceBan } from './policy';
import { SKILLS_DIR } from './skill-folders';
import { SWITCHED_OFF, type Switches } from './switches';

/** The plugins of marketplaces that are installed for this folder or named in `enabledPlugins`. */
export function marketplacePlugins(configuration: Configuration, switches: Switches): PluginEntry[] {
  const file = pluginRecords(configuration, 'installed_plugins.json');
  const records = byKey(keptChildren(keptAt(file?.data, 'plugins')));
  const marketplaceNamed = marketplaces(configuration);
  return [...new Set([...switches.keys(), ...records.keys()])].flatMap((id) => {
    const [name = '', market = ''] = id.split('@');
    const [toggle, record] = [switches.get(id), records.get(id)];
    const installPath = installPathOf(configuration, record);
    const origin = toggle?.origin ?? (file && record && installPath ? written(file, record) : undefined);
    if (!origin || market === SKILLS_DIR || market === 'builtin') return [];
    const entry = { ...originOf(origin), id, name };
    if (!toggle) return { ...entry, ...disabled('`enabledPlugins` does not turn it on') };
    if (!toggle.isOn) return { ...entry, ...SWITCHED_OFF };
    const marketplace = marketplaceNamed(market);
    if (!marketplace) return { ...entry, ...invalid(`the marketplace ${code(market)} has not been added`) };
    const adopted =
      record || toggle.origin.scope === 'project' ? undefined : cachedCopy(configuration, marketplace, name);
    return { ...entry, ...load(configuration, marketplace, name, installPath ?? adopted) };
  });
}

function load(
  configuration: Configuration,
  { name: market, source, catalog, listings, isLocal }: Marketplace,
  name: string,
  installPath: string | undefined,
): Fate & Partial<Pick<PluginEntry, 'name' | 'plugin'>> {
  const { workspace } = configuration;
  const listing = listings.get(name);
  if (!catalog?.data) return invalid(`the catalog of ${code(market)} is ${catalog ? 'broken' : 'missing'}`);
  if (!listing) return invalid(`the marketplace ${code(market)} does not list it`);
  const root = (isLocal && localSource(catalog, listing.site)) || installPath;
  if (!root || !workspace.host.kindOf(root)) return invalid('it is not installed for this project');
  const plugin = new Plugin(workspace, root, market, listing, root === installPath ? root : catalog.place.root);
  return { name: plugin.name, plugin, ...(marketplaceBan(configuration, source) ?? faultOf(plugin) ?? ACTIVE) };
}

/** Where the marketplace's version would be cached. Claude Code adopts that copy of a plugin with no install record. */
function cachedCopy({ workspace }: Configuration, marketplace: Marketplace, name: string): string | undefined {
  const { catalog, listings } = marketplace;
  const listing = listings.get(name)?.site;
  const source = catalog && listing && localSource(catalog, listing);
  if (!source) return undefined;
  const version = textAt(pluginLayout(workspace, source).manifest?.root, 'version') ?? textAt(listing, 'version');
  return join(workspace.host.places.userDir, 'plugins', 'cache', marketplace.name, name, version ?? 'unknown');
}

/** The first installation that exists and holds here: one for everywhere, or for any folder of this repository. */
function installPathOf(
  { workspace: { host }, projectRoot }: Configuration,
  records: Site | undefined,
): string | undefined {
  const pathAt = (record: Site, key: string) => {
    const path = textAt(record, key);
    return path && resolve(projectRoot, fromNative(host, path));
  };
  const holdsHere = (record: Site) => {
    if (!['project', 'local'].includes(textAt(record, 'scope') ?? '')) return true;
    const project = pathAt(record, 'projectPath');
    return project && host.realPath(repositoryAt(host, project)?.mainRoot ?? project) === host.realPath(projectRoot);
  };
  // The first version of the file has a single record in place of a list.
  return (records?.node.kind === 'object' ? [records] : keptChildren(records))
    .filter(holdsHere)
    .map((record) => pathAt(record, 'installPath'))
    .find((path) => path && host.kindOf(path) === 'directory');
}
