import type { Configuration } from '../../effective/configuration';
import type { Plugin } from '../../effective/plugins/plugin';
import { keptAt, keptChildren, keptValue } from '../../shape/site';
import { join } from '../../text/paths';
import type { Refusal } from '../refusal';
import { refuse } from './plan';

export const pluginFolders = ({ workspace }: Configuration, { root, id }: Plugin) => ({
  CLAUDE_PLUGIN_ROOT: root,
  CLAUDE_PLUGIN_DATA: join(workspace.host.places.userDir, 'plugins', 'data', id.replaceAll(/[^\w-]/g, '-')),
});

/** The options that the user has set, by key. Sensitive ones lie in a credentials store, which is never opened. */
export const chosenOptions = ({ settings }: Configuration, { id }: Plugin): [string, string][] =>
  Object.entries(settings.values.pluginConfigs?.[id]?.options ?? {}).map(([key, value]) => [key, String(value)]);

export const defaultOptions = ({ manifest }: Plugin): [string, string][] =>
  keptChildren(keptAt(manifest?.data, 'userConfig')).flatMap((option) => {
    const value = keptAt(option, 'default');
    return option.key && value ? [[option.key.value, String(keptValue(value))]] : [];
  });

export const optionPlaceholders = (options: readonly [string, string][]): [string, string][] =>
  options.map(([key, value]) => [`user_config.${key}`, value]);

/** For texts whose placeholders have been filled. */
export function unfilledOption(texts: readonly string[]): Refusal | undefined {
  const placeholder = /\$\{user_config\.\w+\}/.exec(texts.join(' '))?.[0];
  return placeholder
    ? refuse(
        `${placeholder} has no value here. It needs one under pluginConfigs in your settings, and it is never filled in for a shell. Sensitive options are not read.`,
      )
    : undefined;
}
