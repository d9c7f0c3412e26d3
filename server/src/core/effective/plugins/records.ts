// The files in which Claude Code notes what is installed.
import { keptAt, keptChildren, textAt, type Site } from '../../shape/site';
import { fromNative } from '../../text/host';
import { join, resolve } from '../../text/paths';
import type { Configuration } from '../configuration';
import { repositoryAt } from '../repository';
import { written, type Written } from '../written';

/** By the name of the marketplace. */
export const addedMarketplaces = (configuration: Configuration) => recordsIn(configuration, 'known_marketplaces.json');

/** By `plugin@marketplace`. Each lists that plugin's installations. */
export const installedPlugins = (configuration: Configuration) =>
  recordsIn(configuration, 'installed_plugins.json', 'plugins');

function recordsIn({ workspace }: Configuration, name: string, ...keys: string[]): ReadonlyMap<string, Written> {
  const root = workspace.host.places.userDir;
  const document = workspace.document(join(root, 'plugins', name), { kind: 'plugin-records', scope: 'user', root });
  const records = keptChildren(keptAt(document?.data, ...keys));
  return new Map(document && records.map((site) => [site.key?.value ?? '', written(document, site)]));
}

/** The first installation that exists and holds here: one for everywhere, or for any folder of this repository. */
export function installPathOf(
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
