import type { Configuration } from '../../effective/configuration';
import type { Entry } from '../../effective/entry';
import type { Plugin } from '../../effective/plugins/plugin';
import type { PluginEntry } from '../../effective/plugins/plugins';
import { textAt } from '../../shape/site';
import { code, escapeMarkdown } from '../../text/wording';
import { oneLine, shortPath } from '../phrases';
import { agentItem } from './agents';
import { entryItem, group } from './entries';
import { eventItems } from './hooks';
import type { Item, View } from './item';
import { withLosers } from './lists';
import { serverItem } from './servers';
import { styleItem } from './settings';
import { skillItem } from './skills';

export const pluginsView: View = (configuration) =>
  withLosers(configuration.plugins, (entry) => pluginItem(configuration, entry));

function pluginItem(configuration: Configuration, entry: PluginEntry): Item {
  const { id, name, plugin, status } = entry;
  const manifest = plugin?.manifest;
  return entryItem(configuration, entry, {
    key: id,
    label: name,
    description: id.slice(id.indexOf('@') + 1),
    tooltip: () => [
      `**${code(id)}**`,
      escapeMarkdown(oneLine(textAt(manifest?.root, 'description') ?? '')),
      plugin && `Its files are in ${code(shortPath(configuration, plugin.root))}.`,
    ],
    icon: 'extensions',
    covers: () => [entry, ...(manifest ? [{ file: manifest.file }] : [])],
    children: plugin && status === 'active' ? () => contributions(configuration, plugin) : undefined,
  });
}

function contributions(configuration: Configuration, plugin: Plugin): Item[] {
  function section<Each extends Entry & { readonly plugin?: Plugin }>(
    label: string,
    icon: string,
    all: readonly Each[],
    itemOf: (configuration: Configuration, entry: Each) => Item,
  ): Item {
    const own = all.filter((entry) => entry.plugin === plugin);
    return group(label, icon, own, () => withLosers(own, (entry) => itemOf(configuration, entry)));
  }
  const hooks = configuration.sessionHooks.filter(({ owner }) => owner === plugin.name);
  return [
    section('Skills', 'sparkle', configuration.skills, skillItem),
    section('Agents', 'hubot', configuration.agents, agentItem),
    group('Hooks', 'symbol-event', hooks, () => eventItems(configuration, hooks)),
    section('MCP servers', 'plug', configuration.mcpServers, serverItem),
    section('Output styles', 'symbol-color', configuration.outputStyles, styleItem),
  ].filter(({ children }) => children);
}
