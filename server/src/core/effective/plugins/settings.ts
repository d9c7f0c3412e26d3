import { PLUGIN_SETTINGS } from '#schemas/catalog/loading';
import { keptAt, keptValue } from '../../shape/site';
import { join } from '../../text/paths';
import type { Configuration } from '../configuration';
import { ACTIVE, firstWins, isActive, overridden, OWNERS } from '../entry';
import type { SettingEntry } from '../settings/entries';
import { written } from '../written';

/** The defaults that plugins give for a few settings. Any settings file outranks them. */
export function resolvePluginSettings({ activePlugins, settings }: Configuration): SettingEntry[] {
  const entries = activePlugins.toReversed().flatMap((plugin) => {
    const file = plugin.document(join(plugin.root, 'settings.json'), 'settings');
    const [document, defaults] = file?.data
      ? [file, file.data]
      : [plugin.manifest, keptAt(plugin.manifest?.data, 'settings')];
    return PLUGIN_SETTINGS.flatMap((key) => {
      const [site, winner] = [keptAt(defaults, key), settings.originOf(key)];
      const fate = winner ? overridden(winner, `overridden by ${OWNERS[winner.scope]} settings`) : ACTIVE;
      return document && site ? { ...written(document, site), path: [key], value: keptValue(site), ...fate } : [];
    });
  });
  return firstWins(
    entries,
    ({ path }) => path.join(),
    () => 'overridden by another plugin',
  );
}

/** The merged settings, and under the keys that they leave unset, the defaults of plugins. */
export const withPluginDefaults = ({ settings, pluginSettings }: Configuration): Record<string, unknown> => ({
  ...Object.fromEntries(pluginSettings.filter(isActive).map(({ path, value }) => [path[0], value])),
  ...settings.values,
});
