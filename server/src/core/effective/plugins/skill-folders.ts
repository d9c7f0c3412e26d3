import { join } from '../../text/paths';
import { CONFIG_FOLDER } from '../../workspace/placement';
import { MANIFEST_FOLDER } from '../../workspace/plugin-layout';
import type { Workspace } from '../../workspace/workspace';
import { defined } from '../components/fields';
import { pathsInEach } from '../components/files';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, originOf, UNTRUSTED } from '../entry';
import { pluginOnlyLock } from '../locks';
import { valueAt } from '../written';
import { faultOf } from './faults';
import { Plugin } from './plugin';
import type { PluginEntry } from './plugins';
import { marketplaceBan } from './policy';
import { SWITCHED_OFF, type Switches } from './switches';

/** What stands for the marketplace in their ids. */
export const SKILLS_DIR = 'skills-dir';

/** The skill folders that have a manifest: the user's, then those of the start folder alone. */
export function skillFolderPlugins(configuration: Configuration, switches: Switches): PluginEntry[] {
  const { workspace } = configuration;
  const { userDir } = workspace.host.places;
  return [...new Set([userDir, join(configuration.cwd, CONFIG_FOLDER)])].flatMap((folder) =>
    workspace
      .deriveWithin(foldersWithManifest, { path: join(folder, 'skills') })
      .flatMap((root) => pluginIn(configuration, switches, root, folder === userDir ? 'user' : 'project') ?? []),
  );
}

const foldersWithManifest = ({ host }: Workspace, { path }: { readonly path: string }): string[] =>
  pathsInEach(host, path).filter((root) => host.list(root).some(({ name }) => name === MANIFEST_FOLDER));

function pluginIn(
  configuration: Configuration,
  switches: Switches,
  root: string,
  scope: 'user' | 'project',
): PluginEntry | undefined {
  const plugin = new Plugin(configuration.workspace, root, SKILLS_DIR);
  const { id, name, manifest } = plugin;
  if (!manifest) return undefined;
  const toggle = switches.get(id);
  const isSwitchedOff = toggle?.isOn === false;
  const isOffByDefault = !toggle && valueAt(manifest.data, 'defaultEnabled') === false;
  const fate =
    faultOf(plugin) ??
    pluginOnlyLock(configuration, 'skills', scope) ??
    marketplaceBan(configuration, { source: SKILLS_DIR }) ??
    (isSwitchedOff ? SWITCHED_OFF : undefined) ??
    (isOffByDefault ? disabled('its manifest sets `defaultEnabled` to `false`') : undefined) ??
    (scope === 'project' && !configuration.trusted ? UNTRUSTED : ACTIVE);
  const origin = originOf(toggle?.origin ?? { ...defined(manifest), scope });
  return { ...origin, id, name, plugin, switchesOff: isSwitchedOff ? root : undefined, ...fate };
}
