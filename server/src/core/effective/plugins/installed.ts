import { textAt } from '../../shape/site';
import { join } from '../../text/paths';
import { code } from '../../text/wording';
import { localSource, pluginLayout } from '../../workspace/plugin-layout';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, invalid, originOf, type Fate } from '../entry';
import { faultOf } from './faults';
import { marketplaces, type Marketplace } from './marketplaces';
import { Plugin } from './plugin';
import type { PluginEntry } from './plugins';
import { marketplaceBan, misnamed } from './policy';
import { installedPlugins, installPathOf } from './records';
import { SKILLS_DIR } from './skill-folders';
import { SWITCHED_OFF, type Switches } from './switches';

/** The plugins of marketplaces that are installed for this folder or named in `enabledPlugins`. */
export function marketplacePlugins(configuration: Configuration, written: Switches): PluginEntry[] {
  const records = installedPlugins(configuration);
  const marketplaceNamed = marketplaces(configuration);
  const switches = withCurrentNames(written, marketplaceNamed);
  return [...new Set([...switches.keys(), ...records.keys()])].flatMap((id) => {
    const [name = '', market = ''] = id.split('@');
    if (market === SKILLS_DIR || market === 'builtin') return [];
    const [toggle, record] = [switches.get(id), records.get(id)];
    const installPath = installPathOf(configuration, record?.site);
    if (!toggle) return record && installPath ? { ...originOf(record), id, name, ...NOT_SWITCHED_ON } : [];

    const entry = { ...originOf(toggle.origin), id, name };
    if (!toggle.isOn) return { ...entry, ...SWITCHED_OFF };
    const marketplace = marketplaceNamed(market);
    if (!marketplace) return { ...entry, ...invalid(`the marketplace ${code(market)} has not been added`) };
    // Without a record, Claude Code adopts a copy in its cache, but not on a project's word.
    const adopts = !record && toggle.origin.scope !== 'project';
    const path = adopts ? cachedCopy(configuration, marketplace, name) : installPath;
    return { ...entry, ...load(configuration, marketplace, name, path) };
  });
}

/** A switch under a plugin's former name holds for its current one, unless that has a switch of its own. */
function withCurrentNames(switches: Switches, marketplaceNamed: (name: string) => Marketplace | undefined): Switches {
  return new Map(
    [...switches].map(([id, toggle]) => {
      const [name = '', market = ''] = id.split('@');
      const marketplace = toggle.isOn ? marketplaceNamed(market) : undefined;
      const current = marketplace && `${currentName(marketplace, name)}@${market}`;
      return [current && !switches.has(current) ? current : id, toggle];
    }),
  );
}

/** Claude Code gives up on a longer chain, and so on a circle. */
const MAX_RENAMES = 15;

function currentName({ listings, renames }: Marketplace, former: string): string {
  let name: string | undefined = former;
  for (let steps = 0; name !== undefined && steps <= MAX_RENAMES; steps++) {
    if (listings.has(name)) return name;
    name = renames.get(name);
  }
  return former;
}

const NOT_SWITCHED_ON = disabled('`enabledPlugins` does not turn it on');

function load(
  configuration: Configuration,
  marketplace: Marketplace,
  name: string,
  installPath: string | undefined,
): Fate & Partial<Pick<PluginEntry, 'name' | 'plugin'>> {
  const { workspace } = configuration;
  const { name: market, source, catalog, listings, isLocal } = marketplace;
  const listing = listings.get(name);
  if (!catalog?.data) return invalid(`the catalog of ${code(market)} is ${catalog ? 'broken' : 'missing'}`);
  if (!listing) return invalid(`the marketplace ${code(market)} does not list it`);
  const root = (isLocal && localSource(catalog, listing.site)) || installPath;
  if (!root || !workspace.host.kindOf(root)) return invalid('it is not installed for this project');
  const boundary = root === installPath ? root : catalog.place.root;
  const plugin = new Plugin(workspace, root, market, listing, boundary);
  return {
    name: plugin.name,
    plugin,
    ...(marketplaceBan(configuration, source) ?? misnamed(configuration, marketplace) ?? faultOf(plugin) ?? ACTIVE),
  };
}

/** Where the marketplace's version would be cached. */
function cachedCopy({ workspace }: Configuration, marketplace: Marketplace, name: string): string | undefined {
  const { catalog, listings } = marketplace;
  const listing = listings.get(name)?.site;
  const source = catalog && listing && localSource(catalog, listing);
  if (!source) return undefined;
  const version = textAt(pluginLayout(workspace, source).manifest?.root, 'version') ?? textAt(listing, 'version');
  return join(workspace.host.places.userDir, 'plugins', 'cache', marketplace.name, name, version ?? 'unknown');
}
