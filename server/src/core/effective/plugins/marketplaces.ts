import type { ConfigDocument } from '../../documents/document';
import { keptAt, keptChildren, keptValue, textAt, type Site } from '../../shape/site';
import { fromNative } from '../../text/host';
import { perString } from '../../text/memo';
import { dirname, isAbsolute, resolve } from '../../text/paths';
import { marketplaceAt } from '../../workspace/plugin-layout';
import type { Configuration } from '../configuration';
import { trustedSettings } from '../state';
import { written, type Written } from '../written';
import { listedName } from './plugin';
import { addedMarketplaces } from './records';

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
  /** What each former name of a plugin became. */
  readonly renames: ReadonlyMap<string, string | undefined>;
}

/** Those that were added, and the local ones that settings declare, which need no adding. Each is read on demand. */
export function marketplaces(configuration: Configuration): (name: string) => Marketplace | undefined {
  const added = addedMarketplaces(configuration);
  const declared = trustedSettings(configuration).values.extraKnownMarketplaces;
  return perString((name) => {
    const record = added.get(name)?.site;
    const source = sourceIn(record) ?? declared?.[name]?.source;
    return source && readMarketplace(configuration, name, source, textAt(record, 'installLocation'));
  });
}

function sourceIn(record: Site | undefined): Source | undefined {
  const site = keptAt(record, 'source');
  return site?.node.kind === 'object' ? (keptValue(site) as Source) : undefined;
}

function readMarketplace(
  configuration: Configuration,
  name: string,
  source: Source,
  installLocation: string | undefined,
): Marketplace | undefined {
  const isLocal = source.source === 'directory' || source.source === 'file';
  const location = installLocation ?? (isLocal ? source.path : undefined);
  if (typeof location !== 'string') return undefined;
  const path = fromNative(configuration.workspace.host, location);
  const catalog = isAbsolute(path) ? catalogAt(configuration, resolve(path, '.')) : undefined;
  // Of two entries with one name, the first counts.
  const entries = keptAt(catalog?.data, 'plugins')?.children.toReversed() ?? [];
  const listings = new Map(catalog && entries.map((entry) => [listedName(entry) ?? '', written(catalog, entry)]));
  const renamed = keptChildren(keptAt(catalog?.data, 'renames'));
  const renames = new Map(renamed.map((site) => [site.key?.value ?? '', textAt(site)]));
  return { name, source, isLocal, catalog, listings, renames };
}

/** A marketplace that is a single file lies in that file. */
function catalogAt({ workspace }: Configuration, location: string): ConfigDocument | undefined {
  if (workspace.host.kindOf(location) !== 'file') return marketplaceAt(workspace, location);
  const root = location.endsWith('/.claude-plugin/marketplace.json') ? dirname(dirname(location)) : dirname(location);
  return workspace.document(location, { kind: 'marketplace', scope: 'plugin', root });
}
