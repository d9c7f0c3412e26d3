// The settings that switch off what whole scopes configure. Each function gives the fate of what is locked out.
import type { Scope } from '../documents/place';
import type { Configuration } from './configuration';
import { disabled, OWNERS, type Fate } from './entry';
import { environmentLock } from './environment';
import type { Plugin } from './plugins/plugin';

const lockedBy = (setting: string): Fate => disabled(`managed settings set \`${setting}\``);

/** For what may come only from managed settings and from plugins. */
export function pluginOnlyLock(
  { settings }: Configuration,
  kind: 'skills' | 'agents' | 'hooks' | 'mcp',
  scope: Scope,
): Fate | undefined {
  if (scope === 'managed' || scope === 'plugin') return undefined;
  const locked = settings.values.strictPluginOnlyCustomization;
  const isLocked = Array.isArray(locked) ? locked.includes(kind) : locked;
  return isLocked ? lockedBy('strictPluginOnlyCustomization') : undefined;
}

export const ruleLock = ({ settings }: Configuration, scope: Scope): Fate | undefined =>
  settings.values.allowManagedPermissionRulesOnly && scope !== 'managed'
    ? lockedBy('allowManagedPermissionRulesOnly')
    : undefined;

/** A plugin that managed settings turn on counts as managed. */
export function hookLock(configuration: Configuration, scope: Scope, plugin?: Plugin): Fate | undefined {
  const { settings } = configuration;
  const isManaged = (plugin ? settings.originOf('enabledPlugins', plugin.id)?.scope : scope) === 'managed';
  const switchedBy = settings.values.disableAllHooks && settings.originOf('disableAllHooks')?.scope;
  if (isManaged && switchedBy !== 'managed') return undefined;
  if (switchedBy) return disabled(`${OWNERS[switchedBy]} settings set \`disableAllHooks\``);
  if (settings.values.allowManagedHooksOnly) return lockedBy('allowManagedHooksOnly');
  return environmentLock(configuration, 'hooks') ?? pluginOnlyLock(configuration, 'hooks', scope);
}
