import { BROAD_GRANTS } from '#schemas/catalog/loading';
import type { PermissionMode } from '#schemas/catalog/modes';
import { TOOLS } from '#schemas/catalog/tools';
import type { Settings } from '#schemas/settings/index';
import type { ConfigDocument } from '../documents/document';
import { writtenAt } from '../shape/site';
import type { ParsedRule } from '../syntax/permission-rule';
import { code } from '../text/wording';
import { belongsToProject } from '../workspace/locate';
import { ACTIVE, disabled, firstWins, isActive, OWNERS, type Entry } from './entry';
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
  const candidates = [...(flags ? modeIn(flags) : []), ...modesInSettings(files)];
  const bansBypass = values.permissions?.disableBypassPermissionsMode;
  const chosen = firstModeWins(
    bansBypass ? banned(candidates, 'bypassPermissions', 'disableBypassPermissionsMode') : candidates,
  );
  return bansAuto(values) ? banned(chosen, 'auto', 'disableAutoMode') : chosen;
}

/** The repository's files arrive at one mode first: one that they may not set still hides the others there. */
function modesInSettings(files: readonly ConfigDocument[]): ModeEntry[] {
  const modes = files.toReversed().flatMap(modeIn);
  const inRepository = firstModeWins(modes.filter(({ document }) => belongsToProject(document)));
  return firstModeWins(
    modes
      .map((entry) => inRepository.find(({ site }) => site === entry.site) ?? entry)
      .map((entry) => (isActive(entry) ? { ...entry, ...powerless(entry) } : entry)),
  );
}

const firstModeWins = (modes: readonly ModeEntry[]): ModeEntry[] =>
  firstWins(
    modes,
    () => 'mode',
    ({ scope }) => `overridden by ${OWNERS[scope]} mode`,
  );

const banned = (modes: readonly ModeEntry[], mode: PermissionMode, setting: string): ModeEntry[] =>
  modes.map((entry) =>
    isActive(entry) && entry.mode === mode ? { ...entry, ...disabled(`${code(setting)} takes this mode away`) } : entry,
  );

function modeIn(document: ConfigDocument): ModeEntry[] {
  const site = writtenAt(document.root, 'permissions', 'defaultMode');
  const value = site && readValue(document, site);
  if (!value) return [];
  const { origin } = value;
  // A discarded value that still gives a mode has a stand-in, which is in effect.
  const loss = site.discard ? undefined : lossOf(origin);
  return [{ ...origin, mode: toPlain(value) as PermissionMode, ...(loss ?? ACTIVE) }];
}

export const bansAuto = ({ disableAutoMode, permissions }: Settings): boolean =>
  Boolean(disableAutoMode ?? permissions?.disableAutoMode);

/** Whether the classifier of auto mode judges calls in this mode. */
export const usesClassifier = (mode: PermissionMode, settings: Settings): boolean =>
  mode === 'auto' || (mode === 'plan' && !bansAuto(settings) && settings.useAutoModeDuringPlan !== false);

/** Whether an allow rule would let any code past the classifier. */
export function isBroadGrant({ tool, content = '*' }: ParsedRule): boolean {
  if (BROAD_GRANTS.tools.has(tool)) return true;
  if (TOOLS.get(tool)?.specifier !== 'command') return false;
  const command = content.toLowerCase().replace(/^\S*\//, '');
  // After the runner and its version: nothing, a star, or any option but one that names a module.
  const isOpenEnded = (runner: string) =>
    command.startsWith(runner) && /^[\d.]*(?:$|[ :]?\*$| -(?!m \w+\.\w))/.test(command.slice(runner.length));
  return command.startsWith('*') || BROAD_GRANTS.runners.some(isOpenEnded);
}
