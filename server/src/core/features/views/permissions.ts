import { PERMISSION_MODES, type PermissionMode } from '#schemas/catalog/modes';
import { RuleUse } from '../../documents/rule-uses';
import type { Configuration } from '../../effective/configuration';
import type { ModeEntry } from '../../effective/modes';
import type { DirectoryEntry, RuleEntry } from '../../effective/permissions';
import { isProblem } from '../../rules/check';
import { BEHAVIORS, type Behavior } from '../../syntax/permission-rule';
import { capitalized, code } from '../../text/wording';
import { explainRule } from '../hover/explain-rule';
import { dotted, shortPath } from '../phrases';
import { changeable, droppedFiles, entryItem, group, withPolicyNote } from './entries';
import type { Item, View } from './item';
import { above, paged, withLosers } from './lists';
import { diagnosticsIn } from './problems';

export const RULE_LISTS: Readonly<Record<Behavior, { icon: string; help: string }>> = {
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
  const itemOf = (entry: ModeEntry) =>
    entryItem(configuration, entry, { ...modeLook(entry.mode), ...changeable(entry) });
  const winner = modes.find(({ status }) => status === 'active');
  const losers = modes.filter((entry) => entry !== winner);
  return above({ ...(winner ? itemOf(winner) : modeLook(mode)), key: 'mode' }, losers, itemOf);
}

/** The mode of a dropped file may be any value. */
const modeLook = (mode: PermissionMode) => ({
  label: `Mode: ${typeof mode === 'string' ? mode : JSON.stringify(mode)}`,
  icon: 'shield',
  tooltip: () => [Object.entries(PERMISSION_MODES).find(([name]) => name === mode)?.[1]],
});

function ruleList(configuration: Configuration, behavior: Behavior): Item {
  const rules = configuration.permissions.rules.filter((rule) => rule.behavior === behavior);
  const { icon, help } = RULE_LISTS[behavior];
  return {
    ...group(capitalized(behavior), icon, rules, () => withLosers(rules, (rule) => ruleItem(configuration, rule))),
    tooltip: () => [help],
    covers: () => rules,
    isExpanded: true,
    actions: ['add-rule'],
    behavior,
  };
}

/** What the analysis of rules has found, by its code, in as few words as a row has room for. */
const REMARKS: Readonly<Record<string, string>> = {
  'shadowed-rule': 'shadowed',
  'redundant-rule': 'covered',
  'broad-grant': 'runs any code',
};

function ruleItem(configuration: Configuration, entry: RuleEntry): Item {
  const { document, site, behavior, rule } = entry;
  const explain = () => explainRule(configuration, new RuleUse(document, site, 'permission-rule', behavior));
  const findings = diagnosticsIn(configuration.workspace, [entry]).filter((finding) => finding.code in REMARKS);
  return entryItem(configuration, entry, {
    label: rule,
    description: dotted(...findings.map((finding) => REMARKS[finding.code])),
    // The tree adds the warnings.
    tooltip: () => [code(rule), explain(), ...findings.map((finding) => !isProblem(finding) && finding.message)],
    behavior,
    ...changeable(entry),
  });
}

function directoryList(configuration: Configuration): Item {
  const { directories } = configuration.permissions;
  const itemOf = (entry: DirectoryEntry) =>
    entryItem(configuration, entry, { label: shortPath(configuration, entry.path), ...changeable(entry) });
  return {
    ...group('Additional directories', 'folder-library', directories, () => paged(directories, itemOf)),
    tooltip: () => ['Claude works in these as it does in the start folder.'],
    covers: () => directories,
  };
}
