import { FILE_COMMANDS } from '#schemas/catalog/shell/files';
import { READ_ONLY_PROGRAMS } from '#schemas/catalog/shell/read-only';
import type { ShellCommand } from '../../syntax/shell';
import { code } from '../../text/wording';
import type { Policy } from '../compile';
import { editsFreely } from '../places';
import { allowed, asks, byRule, doubted, type Verdict } from '../step';
import { allowedForms, checkedWords, guardedForms, innermost, nameOf, type Words } from './forms';
import { guardsReads } from './paths';
import { isSimpleEdit, readOnliness } from './read-only';
import { hazardOf } from './syntax';

const NOT_PLAIN = 'only in a line of simple commands joined by `&&`, `||`, `;` or `|`';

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

/** Whether a command that no rule guards may run, its files aside. */
export function approvalOf(policy: Policy, command: ShellCommand, isPlainLine: boolean): Verdict {
  const hazard = hazardOf(command);
  if (hazard) return asks('hazard', hazard);
  const isOverfed = mayBeOverfed(policy, checkedWords(command));
  for (const { text, only, fed } of allowedForms(command)) {
    const rule = fed && isOverfed ? undefined : policy.allow.forCommand('Bash', text, only);
    if (rule) return byRule(rule, text);
  }
  const shown = code(command.text);
  const unapproved = `No rule allows ${shown}.`;
  if (isOverfed) return asks('unapproved', `${unapproved} Claude Code cannot check the files that \`xargs\` hands on.`);
  const readOnly = readOnliness(command.words);
  const isEdit = editsFreely(policy) && isSimpleEdit(command);
  if (!isPlainLine) {
    const isFree = readOnly === true || isEdit;
    return asks('unapproved', isFree ? `${unapproved} It runs without one ${NOT_PLAIN}.` : unapproved);
  }
  if (readOnly === true) return allowed(`${shown} only reads, and needs no rule.`);
  if (isEdit) return allowed(`${code(policy.mode)} mode allows ${shown}.`);
  const verdict = asks('unapproved', unapproved);
  return readOnly
    ? doubted(verdict, `Whether it counts as read-only with ${code(readOnly.unknownFlag)} has not been observed.`)
    : verdict;
}

/** Whether `xargs` could hand a file command a denied file, or a name that acts as a flag. */
function mayBeOverfed(policy: Policy, words: Words): boolean {
  const fed = nameOf(words) === 'xargs' ? nameOf(innermost(words, () => true)) : '';
  return FILE_COMMANDS.has(fed) && (guardsReads(policy) || !READ_ONLY_PROGRAMS.get(fed)?.globs);
}
