import { PERMISSION_MODES } from '#schemas/catalog/modes';
import type { Configuration } from '../../effective/configuration';
import type { ModeEntry } from '../../effective/modes';
import type { RuleEntry } from '../../effective/permissions';
import { BEHAVIORS, type Behavior } from '../../syntax/permission-rule';
import { capitalized, code } from '../../text/wording';
import { droppedFiles, entryItem, shortPath, tally, withChildren, withLosers, withPolicyNote } from './entries';
import type { Item, View } from './item';

const LISTS: Readonly<Record<Behavior, { icon: string; help: string }>> = {
  deny: { icon: 'circle-slash', help: 'Tried first. A call that matches is refused, whatever other rules say.' },
  ask: { icon: 'question', help: 'Tried second. A call that matches needs your approval, even if it is allowed too.' },
  allow: { icon: 'pass', help: 'Tried last. A call that matches runs without a prompt.' },
};

export const permissionsView: View = (configuration) => {
  const { rules, modes, directories } = configuration.permissions;
  const dropped = droppedFiles(configuration, configuration.settings.files);
  if ([dropped, rules, modes, directories].every(({ length }) => length === 0)) return [];
  return withPolicyNote(configuration, [
    ...dropped,
    modeInEffect(configuration),
    ...BEHAVIORS.map((behavior) => ruleList(configuration, behavior)),
    ...(directories.length > 0 ? [directoryList(configuration)] : []),
  ]);
};

function modeInEffect(configuration: Configuration): Item {
  const { mode, modes } = configuration.permissions;
  const itemOf = (entry: ModeEntry) => entryItem(configuration, entry, modeLook(entry.mode));
  const winner = modes.find(({ status }) => status === 'active');
  const losers = modes.filter((entry) => entry !== winner);
  const item = { ...(winner ? itemOf(winner) : modeLook(mode)), key: 'mode' };
  return losers.length > 0 ? withChildren(item, () => losers.map(itemOf)) : item;
}

const modeLook = (mode: ModeEntry['mode']) => ({
  label: `Mode: ${mode}`,
  icon: 'shield',
  tooltip: () => [Object.hasOwn(PERMISSION_MODES, mode) ? PERMISSION_MODES[mode] : undefined],
});

function ruleList(configuration: Configuration, behavior: Behavior): Item {
  const rules = configuration.permissions.rules.filter((rule) => rule.behavior === behavior);
  return {
    key: behavior,
    label: capitalized(behavior),
    description: tally(rules),
    tooltip: () => [LISTS[behavior].help],
    icon: LISTS[behavior].icon,
    children: rules.length > 0 ? () => withLosers(rules, (rule) => ruleItem(configuration, rule)) : undefined,
    isExpanded: true,
  };
}

const ruleItem = (configuration: Configuration, entry: RuleEntry): Item =>
  entryItem(configuration, entry, { label: entry.rule, tooltip: () => [code(entry.rule)] });

function directoryList(configuration: Configuration): Item {
  const { directories } = configuration.permissions;
  return {
    key: 'directories',
    label: 'Additional directories',
    description: tally(directories),
    tooltip: () => ['Claude works in these as it does in the start folder.'],
    icon: 'folder',
    children: () =>
      directories.map((entry) => entryItem(configuration, entry, { label: shortPath(configuration, entry.path) })),
  };
}
