import type { ConfigDocument } from '../../documents/document';
import { keptAt, keptChildren, keptValue, textAt, type Site } from '../../shape/site';
import { fromNative } from '../../text/host';
import { dirname, isAbsolute, join, resolve } from '../../text/paths';
import { marketplaceAt } from '../../workspace/plugin-layout';
import type { Configuration } from '../configuration';
import { awaitsTrust } from '../state';
import { written, type Written } from '../written';
import { listedName } from './plugin';

/** Where a marketplace is fetched from, or in a policy, a pattern for such places. */
export type Source = Readonly<Record<string, unknown>>;

export interface Marketplace {
  readonly name: string;
  readonly source: Source;
  /** Whether its plugins are read where they lie, rather than from the cache. */
  readonly isLocal: boolean;
  readonly catalog: ConfigDocument | undefined;
  /** The catalog's entries, by name. */
  readonly listings: ReadonlyMap<string, Written>;
}

/** A file in which Claude Code notes what is installed. */
export function pluginRecords({ workspace }: Configuration, name: string): ConfigDocument | undefined {
  const { userDir } = workspace.host.places;
  return workspace.document(join(userDir, 'plugins', name), { kind: 'plugin-records', scope: 'user', root: userDir });
}

export const byKey = (sites: readonly Site[]): Map<string, Site> =>
  new Map(sites.map((site) => [site.key?.value ?? '', site]));

/** Those that were added, and the local ones that settings declare, which need no adding. Each is read on demand. */
export function marketplaces(configuration: Configuration): (name: string) => Marketplace | undefined {
  const added = byKey(keptChildren(pluginRecords(configuration, 'known_marketplaces.json')?.data));
  const declared = configuration.settings.only((file) => !awaitsTrust(configuration, file)).values
    .extraKnownMarketplaces;
  const read = new Map<string, Marketplace | undefined>();
  function find(name: string): Marketplace | undefined {
    const record = added.get(name);
    const site = keptAt(record, 'source');
    const source = (site?.node.kind === 'object' ? keptValue(site) : declared?.[name]?.source) as Source | undefined;
    const isLocal = source?.source === 'directory' || source?.source === 'file';
    const location = textAt(record, 'installLocation') ?? (isLocal ? source.path : undefined);
    if (!source || typeof location !== 'string') return undefined;
    const path = fromNative(configuration.workspace.host, location);
    const catalog = isAbsolute(path) ? catalogAt(configuration, resolve(path, '.')) : undefined;
    const entries = keptAt(catalog?.data, 'plugins')?.children.toReversed() ?? [];
    const listings = new Map(catalog && entries.map((entry) => [listedName(entry) ?? '', written(catalog, entry)]));
    return { name, source, isLocal, catalog, listings };
  }
  return (name) => (read.has(name) ? read : read.set(name, find(name))).get(name);
}

/** A marketplace that is a single file lies in that file. */
function catalogAt({ workspace }: Configuration, location: string): ConfigDocument | undefined {
  if (workspace.host.kindOf(location) !== 'file') return marketplaceAt(workspace, location);
  const root = location.endsWith('/.claude-plugin/marketplace.json') ? dirname(dirname(location)) : dirname(location);
  return workspace.document(location, { kind: 'marketplace', scope: 'plugin', root });
}
