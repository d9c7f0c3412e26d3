import { PLUGIN_SETTINGS } from '#schemas/catalog/loading';
import { keptAt, keptValue } from '../../shape/site';
import { join } from '../../text/paths';
import type { Configuration } from '../configuration';
import { ACTIVE, firstWins, isActive, overridden, OWNERS } from '../entry';
import type { SettingEntry } from '../settings/entries';
import { written, type Written } from '../written';
import type { Plugin } from './plugin';

/** The defaults that plugins give for a few settings. Any settings file outranks them. */
export function resolvePluginSettings({ activePlugins, settings }: Configuration): SettingEntry[] {
  const entries = activePlugins
    .toReversed()
    .flatMap(defaultsOf)
    .map(([key, origin]) => {
      const winner = settings.originOf(key);
      const fate = winner ? overridden(winner, `overridden by ${OWNERS[winner.scope]} settings`) : ACTIVE;
      return { ...origin, path: [key], value: keptValue(origin.site), ...fate };
    });
  return firstWins(
    entries,
    ({ path }) => path.join(),
    () => 'overridden by another plugin',
  );
}

/** Its `settings.json` takes the place of `settings` in its manifest. */
function defaultsOf(plugin: Plugin): [key: string, origin: Written][] {
  const file = plugin.document(join(plugin.root, 'settings.json'), 'settings');
  const document = file?.data ? file : plugin.manifest;
  const defaults = file?.data ?? keptAt(plugin.manifest?.data, 'settings');
  return PLUGIN_SETTINGS.flatMap((key) => {
    const site = keptAt(defaults, key);
    return document && site ? [[key, written(document, site)]] : [];
  });
}

/** The merged settings, and under the keys that they leave unset, the defaults of plugins. */
export const withPluginDefaults = ({ settings, pluginSettings }: Configuration): Record<string, unknown> => ({
  ...Object.fromEntries(pluginSettings.filter(isActive).map(({ path, value }) => [path[0], value])),
  ...settings.values,
});
