import { isString, keptAt, keptChildren, textAt } from '../../shape/site';
import { addTo } from '../../text/groups';
import { code } from '../../text/wording';
import type { Configuration } from '../configuration';
import { disabled, firstWins, isActive, type Entry } from '../entry';
import { marketplacePlugins } from './installed';
import type { Plugin } from './plugin';
import { skillFolderPlugins } from './skill-folders';
import { pluginSwitches } from './switches';

/** Its origin is its key in `enabledPlugins`; without one, its manifest or the record of its installation. */
export interface PluginEntry extends Entry {
  /** `plugin@marketplace` */
  readonly id: string;
  /** The prefix of what it contributes. */
  readonly name: string;
  /** Undefined when its files were not found, or were not looked for. */
  readonly plugin?: Plugin;
  /** The skill folder that goes with it when it is turned off. */
  readonly switchesOff?: string;
}

export function resolvePlugins(configuration: Configuration): PluginEntry[] {
  const switches = pluginSwitches(configuration);
  const installed = marketplacePlugins(configuration, switches);
  // Plugins of marketplaces may share a name; one in a skill folder gives way.
  const inSkillFolders = firstWins(
    [...installed, ...skillFolderPlugins(configuration, switches)],
    ({ name }) => name,
    ({ id }) => `overridden by another plugin of this name, ${code(id)}`,
  ).slice(installed.length);
  return withDependencies([...installed, ...inSkillFolders]);
}

/** A plugin loads only if all that it depends on do. */
function withDependencies(entries: readonly PluginEntry[]): PluginEntry[] {
  const loaded = new Set(entries.filter(isActive).map(({ id }) => id));
  const dependents = new Map<string, string[]>();
  for (const { id, plugin } of entries.filter(isActive)) {
    for (const needed of plugin ? dependenciesOf(plugin) : []) addTo(dependents, needed, id);
  }
  const lacking = new Map<string, string>();
  const missing = new Set([...dependents.keys()].filter((id) => !loaded.has(id)));
  for (const needed of missing) {
    for (const id of dependents.get(needed) ?? []) {
      if (!lacking.has(id)) lacking.set(id, needed);
      missing.add(id);
    }
  }
  return entries.map((entry) => {
    const needed = isActive(entry) && lacking.get(entry.id);
    return needed ? { ...entry, ...disabled(`it depends on ${code(needed)}, which is not loaded`) } : entry;
  });
}

function dependenciesOf({ id, declarations }: Plugin): string[] {
  const ownMarket = id.slice(id.indexOf('@') + 1);
  return declarations
    .flatMap(({ site }) => keptChildren(keptAt(site, 'dependencies')))
    .map((site) => {
      const [name, market] = isString(site)
        ? site.node.value.split('@')
        : [textAt(site, 'name'), textAt(site, 'marketplace')];
      return `${name}@${market ?? ownMarket}`;
    });
}
