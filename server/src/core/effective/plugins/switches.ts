import { join } from '../../text/paths';
import { CONFIG_FOLDER } from '../../workspace/placement';
import type { Configuration } from '../configuration';
import { disabled, type Origin } from '../entry';
import { MergedSettings } from '../settings/settings';

/** What `enabledPlugins` says of each id, and where. */
export type Switches = ReadonlyMap<string, { readonly origin: Origin; readonly isOn: boolean }>;

export const SWITCHED_OFF = disabled('`enabledPlugins` turns it off');

/** The folders of `--add-dir` have a say too, though the least. */
export function pluginSwitches({ workspace, settings, flags }: Configuration): Switches {
  const added = (flags.addDir ?? []).flatMap((root) =>
    ['settings.json', 'settings.local.json'].flatMap(
      (name) => workspace.document(join(root, CONFIG_FOLDER, name), { kind: 'settings', scope: 'project', root }) ?? [],
    ),
  );
  const merged = added.length > 0 ? new MergedSettings([...added, ...settings.files], settings.platform) : settings;
  return new Map(
    Object.entries(merged.values.enabledPlugins ?? {}).flatMap(([id, value]) => {
      const origin = merged.originOf('enabledPlugins', id);
      return origin ? [[id, { origin, isOn: value === true }]] : [];
    }),
  );
}
