import { code } from '../../text/wording';
import type { Configuration } from '../configuration';
import { firstWins, type Entry } from '../entry';
import { withDependencies } from './dependencies';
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
