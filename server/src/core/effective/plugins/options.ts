// The values behind `${user_config.NAME}` and the other placeholders in a plugin's files.
import { descendants, isString, keptAt, keptChildren, keptValue, type Site } from '../../shape/site';
import { join } from '../../text/paths';
import { code } from '../../text/wording';
import type { Configuration } from '../configuration';
import { disabled, type Fate } from '../entry';
import { valueAt } from '../written';
import type { Plugin } from './plugin';

type Options = [key: string, value: string][];

export const pluginFolders = ({ workspace }: Configuration, { root, id }: Plugin) => ({
  CLAUDE_PLUGIN_ROOT: root,
  CLAUDE_PLUGIN_DATA: join(workspace.host.places.userDir, 'plugins', 'data', id.replaceAll(/[^\w-]/g, '-')),
});

/** Those that the user has set. Sensitive ones lie in a credentials store, which is never opened. */
export const chosenOptions = ({ settings }: Configuration, { id }: Plugin): Options =>
  Object.entries(settings.values.pluginConfigs?.[id]?.options ?? {}).map(([key, value]) => [key, String(value)]);

const declaredOptions = ({ manifest }: Plugin) => keptAt(manifest?.data, 'userConfig');

const defaultOptions = (plugin: Plugin): Options =>
  keptChildren(declaredOptions(plugin)).flatMap((option) => {
    const value = keptAt(option, 'default');
    return option.key && value ? [[option.key.value, String(keptValue(value))]] : [];
  });

export const optionPlaceholders = (options: Options): Options =>
  options.map(([key, value]) => [`user_config.${key}`, value]);

/** The placeholders of a server's definition, where defaults count too. */
export const serverPlaceholders = (configuration: Configuration, plugin: Plugin): Options =>
  optionPlaceholders([...defaultOptions(plugin), ...chosenOptions(configuration, plugin)]);

const FILLED_FIELDS = ['command', 'args', 'env', 'url', 'headers'];

/** The fate of a server that uses an option which is not declared, or is required and has no value. */
export function missingOption(configuration: Configuration, plugin: Plugin, server: Site): Fate | undefined {
  const filled = new Map(serverPlaceholders(configuration, plugin));
  const used = FILLED_FIELDS.flatMap((field) => keptAt(server, field) ?? [])
    .flatMap((site) => descendants(site))
    .filter(isString)
    .flatMap(({ node }) => [...node.value.matchAll(/\$\{(user_config\.(\w+))\}/g)]);
  for (const [, placeholder = '', key = ''] of used) {
    if (filled.has(placeholder)) continue;
    const option = keptAt(declaredOptions(plugin), key);
    if (!option) return disabled(`its plugin has no option ${code(key)}`);
    if (valueAt(option, 'required') && !valueAt(option, 'sensitive'))
      return disabled(`its plugin's option ${code(key)} has no value yet`);
  }
  return undefined;
}
