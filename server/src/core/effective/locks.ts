import type { Scope } from '../documents/place';
import type { Configuration } from './configuration';
import { disabled, type Fate } from './entry';

/** The fate of what managed settings let come only from themselves and from plugins. */
export function pluginOnlyLock(
  { settings }: Configuration,
  kind: 'skills' | 'agents' | 'hooks' | 'mcp',
  scope: Scope,
): Fate | undefined {
  const locked = settings.values.strictPluginOnlyCustomization;
  const applies = scope !== 'managed' && scope !== 'plugin' && (Array.isArray(locked) ? locked.includes(kind) : locked);
  return applies ? disabled('managed settings set `strictPluginOnlyCustomization`') : undefined;
}
