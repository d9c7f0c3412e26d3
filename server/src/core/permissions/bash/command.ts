// Whether one command may run, its files aside.
import { FILE_COMMANDS } from '#schemas/catalog/shell/files';
import { READ_ONLY_PROGRAMS } from '#schemas/catalog/shell/read-only';
import type { ShellCommand } from '../../syntax/shell';
import { code } from '../../text/wording';
import type { Policy } from '../compile';
import { editsFreely } from '../modes';
import { allowed, asks, byRule, doubted, unapproved, type Verdict } from '../step';
import { isSimpleEdit } from './edits';
import { allowedForms, guardedForms } from './forms';
import { hazardOf } from './hazards';
import { guardsReads } from './paths';
import { readOnliness } from './read-only';
import { checkedWords, fedProgram } from './wrappers';

const UNCHECKED_FEED = 'Claude Code cannot check the files that `xargs` hands on.';
const NOT_PLAIN = 'It runs without one only in a line of simple commands joined by `&&`, `||`, `;` or `|`.';

/** The first deny rule, or else ask rule, that sees the command. */
export function guardOf(policy: Policy, command: ShellCommand): Verdict | undefined {
  const forms = guardedForms(command);
  for (const rules of [policy.deny, policy.ask]) {
    for (const form of forms) {
      const rule = rules.forCommand('Bash', form);
      if (rule) return byRule(rule, form);
    }
  }
  return undefined;
}

/** For a command that no rule guards. */
export function approvalOf(policy: Policy, command: ShellCommand, isPlainLine: boolean): Verdict {
  const hazard = hazardOf(command);
  if (hazard) return asks('hazard', hazard);
  const isRiskyFeed = feedsFileCommand(policy, command);
  for (const { text, only, fed } of allowedForms(command)) {
    const rule = fed && isRiskyFeed ? undefined : policy.allow.forCommand('Bash', text, only);
    if (rule) return byRule(rule, text);
  }
  return isRiskyFeed ? unapproved(command.text, UNCHECKED_FEED) : approvalWithoutRule(policy, command, isPlainLine);
}

function approvalWithoutRule(policy: Policy, command: ShellCommand, isPlainLine: boolean): Verdict {
  const readOnly = readOnliness(command.words);
  const isEdit = editsFreely(policy) && isSimpleEdit(command);
  if (!isPlainLine) return unapproved(command.text, readOnly === true || isEdit ? NOT_PLAIN : undefined);
  if (readOnly === true) return allowed(`${code(command.text)} only reads, and needs no rule.`);
  if (isEdit) return allowed(`${code(policy.mode)} mode allows ${code(command.text)}.`);
  if (readOnly === false) return unapproved(command.text);
  const doubt = `Whether it counts as read-only with ${code(readOnly.unknownFlag)} has not been observed.`;
  return doubted(unapproved(command.text), doubt);
}

/** Whether `xargs` could hand a file command a denied file, or a name that acts as a flag. */
function feedsFileCommand(policy: Policy, command: ShellCommand): boolean {
  const fed = fedProgram(checkedWords(command));
  return FILE_COMMANDS.has(fed) && (guardsReads(policy) || !READ_ONLY_PROGRAMS.get(fed)?.globs);
}
