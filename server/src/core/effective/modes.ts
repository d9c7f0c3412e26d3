import { BROAD_GRANTS } from '#schemas/catalog/loading';
import type { PermissionMode } from '#schemas/catalog/modes';
import { TOOLS } from '#schemas/catalog/tools';
import type { Settings } from '#schemas/settings/index';
import type { ConfigDocument } from '../documents/document';
import { writtenAt } from '../shape/site';
import type { ParsedRule } from '../syntax/permission-rule';
import { ACTIVE, disabled, firstWins, isActive, OWNERS, type Entry, type Fate } from './entry';
import { powerless } from './settings/powerless';
import type { MergedSettings } from './settings/settings';
import { readValue } from './settings/read';
import { toPlain } from './settings/value';
import { lossOf, type Written } from './written';

export interface ModeEntry extends Entry, Written {
  readonly mode: PermissionMode;
}

/**
 * The flag comes first, then the one mode that settings arrive at. A banned `bypassPermissions` gives way to the next
 * of those two, and a banned `auto` to `default`.
 */
export function resolveModes({ files, values }: MergedSettings, flags: ConfigDocument | undefined): ModeEntry[] {
  const settle = (modes: readonly ModeEntry[]) =>
    firstWins(
      modes,
      () => '',
      ({ scope }) => `overridden by ${OWNERS[scope]} mode`,
    );
  const ban = (modes: readonly ModeEntry[], mode: PermissionMode, fate: Fate | undefined) =>
    modes.map((entry) => (entry.status === 'active' && entry.mode === mode ? { ...entry, ...fate } : entry));
  const noBypass =
    values.permissions?.disableBypassPermissionsMode && disabled('`disableBypassPermissionsMode` takes this mode away');
  const noAuto = bansAuto(values) ? disabled('`disableAutoMode` takes this mode away') : undefined;
  const modes = files.toReversed().flatMap(modeIn);
  // The repository's files arrive at one mode first: one that they may not set still hides the others there.
  const repository = new Map(settle(modes.filter(isFromRepository)).map((entry) => [entry.site, entry]));
  const inSettings = modes.map((entry) => withScope(repository.get(entry.site) ?? entry));
  const candidates = [...(flags ? modeIn(flags) : []), ...settle(inSettings)];
  return ban(settle(ban(candidates, 'bypassPermissions', noBypass)), 'auto', noAuto);
}

export const bansAuto = ({ disableAutoMode, permissions }: Settings) =>
  Boolean(disableAutoMode ?? permissions?.disableAutoMode);

const isFromRepository = ({ scope }: ModeEntry): boolean => scope === 'project' || scope === 'local';

const withScope = (entry: ModeEntry): ModeEntry => (isActive(entry) ? { ...entry, ...powerless(entry) } : entry);

function modeIn(document: ConfigDocument): ModeEntry[] {
  const site = writtenAt(document.root, 'permissions', 'defaultMode');
  const value = site && readValue(document, site);
  if (!value) return [];
  const { origin } = value;
  const loss = site.discard ? undefined : lossOf(origin);
  return [{ ...origin, mode: toPlain(value) as PermissionMode, ...(loss ?? ACTIVE) }];
}

/** Whether the classifier of auto mode judges calls in this mode. */
export const usesClassifier = (mode: PermissionMode, settings: Settings): boolean =>
  mode === 'auto' || (mode === 'plan' && !bansAuto(settings) && settings.useAutoModeDuringPlan !== false);

/** Whether an allow rule would let any code past the classifier. */
export function isBroadGrant({ tool, content = '*' }: ParsedRule): boolean {
  if (BROAD_GRANTS.tools.has(tool)) return true;
  if (TOOLS.get(tool)?.specifier !== 'command') return false;
  const command = content.toLowerCase().replace(/^\S*\//, '');
  const isOpenEnded = (runner: string) =>
    command.startsWith(runner) && /^[\d.]*(?:$|[ :]?\*$| -(?!m \w+\.\w))/.test(command.slice(runner.length));
  return command.startsWith('*') || BROAD_GRANTS.runners.some(isOpenEnded);
}
