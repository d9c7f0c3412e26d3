import { CMDLETS, READING_VERB, REMOVE_ITEM, TEXT_PARAMETER } from '#schemas/catalog/shell/powershell';
import { isPlainPowerShell, splitPowerShell } from '../syntax/powershell';
import { plainWord } from '../syntax/shell-word';
import { code } from '../text/wording';
import { approvalToReadInShell, approvalToWrite, pathRule, protection } from './access';
import { isReadOnly } from './bash/read-only';
import type { Policy } from './compile';
import { canonicalCommand } from './matchers/powershell';
import { editsFreely } from './modes';
import { isSystemFolder, locate } from './places';
import { allowed, asks, byRule, denied, doubted, unapproved, type Step, type Verdict } from './step';

const NOT_FOLLOWED = doubted(
  asks('unchecked', 'A variable, a block or a redirection usually asks.'),
  'Only plain PowerShell commands and pipelines are followed here.',
);

export function powerShellSteps(policy: Policy, text: string): Step[] {
  const steps = splitPowerShell(text).flatMap((words) => commandSteps(policy, words));
  return isPlainPowerShell(text) && steps.length > 0
    ? steps
    : [...steps, { kind: 'line', subject: text, ...NOT_FOLLOWED }];
}

function commandSteps(policy: Policy, words: readonly string[]): Step[] {
  const name = canonicalCommand(words[0] ?? '');
  const own: Step = { kind: 'command', subject: words.join(' '), ...judgeCommand(policy, name, words) };
  const kind = CMDLETS.get(name)?.access;
  if (kind !== 'read' && kind !== 'write') return [own];
  const paths = operandsOf(words).map((written): Step => {
    const subject = locate(policy, written);
    return { kind, subject, ...(kind === 'read' ? judgeRead(policy, subject) : judgeWrite(policy, name, subject)) };
  });
  return [own, ...paths];
}

const operandsOf = (words: readonly string[]): string[] =>
  words
    .filter((word, index) => index > 0 && !word.startsWith('-') && !TEXT_PARAMETER.test(words[index - 1] ?? ''))
    .map((word) => word.replaceAll(/^['"]|['"]$/g, '').replaceAll('\\', '/'));

function judgeCommand(policy: Policy, name: string, words: readonly string[]): Verdict {
  const text = words.join(' ');
  const command = canonicalCommand(text);
  const rule =
    policy.deny.forCommand('PowerShell', command) ??
    policy.ask.forCommand('PowerShell', command) ??
    policy.allow.forCommand('PowerShell', command);
  if (rule) return byRule(rule, text);
  const { access, edits } = CMDLETS.get(name) ?? {};
  const onlyReads = name === 'git' ? isReadOnly(words.map(plainWord)) : access && access !== 'write';
  if (onlyReads) return allowed(`${code(text)} only reads, and needs no rule.`);
  if (edits && editsFreely(policy)) return allowed(`${code(policy.mode)} mode allows ${code(text)}.`);
  const verdict = unapproved(text);
  return READING_VERB.test(name) ? doubted(verdict, 'Claude Code may count it as read-only.') : verdict;
}

const judgeRead = (policy: Policy, path: string): Verdict =>
  pathRule(policy, 'deny', 'Read', path) ?? approvalToReadInShell(policy, path);

function judgeWrite(policy: Policy, name: string, path: string): Verdict {
  if (name === REMOVE_ITEM && (path.endsWith('/*') || isSystemFolder(policy, path))) {
    return denied('Claude Code never lets `Remove-Item` take a system folder, or everything in a folder.');
  }
  return pathRule(policy, 'deny', 'Edit', path) ?? protection(policy, path) ?? approvalToWrite(policy, path);
}
