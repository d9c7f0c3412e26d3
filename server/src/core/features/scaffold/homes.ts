// Where a new thing can go.
import type { Scope } from '../../documents/place';
import type { Configuration } from '../../effective/configuration';
import { pluginOnlyLock } from '../../effective/locks';
import { textAt } from '../../shape/site';
import { basename, dirname, join } from '../../text/paths';
import { capitalized } from '../../text/wording';
import { pluginAt, type ComponentKind, type PluginLayout } from '../../workspace/plugin-layout';
import { destinations } from '../changes/destinations';
import { shortPath } from '../phrases';
import { pick, refuse, type Dialogue, type Option } from './recipe';

export interface Home extends Option {
  readonly scope: Scope;
  /** The folder or the JSON file that it goes into. */
  readonly path: string;
}

/** The settings files, the shared one first. */
export const settingsHomes = (configuration: Configuration): Home[] =>
  destinations(configuration)
    .toSorted((a, b) => Number(b.scope === 'project') - Number(a.scope === 'project'))
    .map(({ scope, file, audience }) => ({
      key: scope,
      scope,
      label: capitalized(scope),
      detail: audience,
      path: file,
    }));

/** A folder such as `skills`, of which there is no local one. */
export const folderHomes = (configuration: Configuration, folder: string): Home[] =>
  settingsHomes(configuration)
    .filter(({ scope }) => scope !== 'local')
    .map((home) => ({ ...home, path: join(dirname(home.path), folder) }));

/** The plugins that are read from this path in them; a manifest can name others in its place. */
export const pluginHomes = (configuration: Configuration, kind: ComponentKind, path: string): Home[] =>
  ownPlugins(configuration)
    .filter(({ root, paths }) => paths(kind).includes(join(root, path)))
    .map(({ root, manifest }) => ({
      key: root,
      scope: 'plugin',
      label: `Plugin ${textAt(manifest?.root, 'name') ?? basename(root)}`,
      detail: 'Everyone who has the plugin',
      path: join(root, path),
    }));

/** Those that the user writes, as opposed to installs: the folder itself, those of its `plugins`, and those among skills. */
function ownPlugins(configuration: Configuration): PluginLayout[] {
  const { workspace, cwd } = configuration;
  const parents = [join(cwd, 'plugins'), ...folderHomes(configuration, 'skills').map(({ path }) => path)];
  const folders = parents.flatMap((parent) => workspace.host.list(parent).map(({ name }) => join(parent, name)));
  return [cwd, ...folders].flatMap((folder) => pluginAt(workspace, folder) ?? []);
}

/** Leaves out the homes that policy locks for this kind of thing, and asks only if that leaves a choice. */
export function* pickHome(
  configuration: Configuration,
  homes: readonly Home[],
  kind?: Parameters<typeof pluginOnlyLock>[1],
): Dialogue<Home> {
  const lockOn = ({ scope }: Home) => kind && pluginOnlyLock(configuration, kind, scope);
  const open = homes.filter((home) => !lockOn(home));
  const [first, second] = open;
  if (!first) return yield* refuse(`It would not load from here: ${homes.map(lockOn)[0]?.reason}.`);
  if (!second) return first;
  const options = open.map((home) => ({ ...home, description: shortPath(configuration, home.path) }));
  return yield* pick('scope', 'Who is it for?', options);
}
