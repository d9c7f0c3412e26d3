import { CMDLETS, REMOVE_ITEM, TEXT_PARAMETER } from '#schemas/catalog/shell/powershell';
import { plainWord } from '../syntax/shell';
import { code } from '../text/wording';
import { readOnliness } from './bash/read-only';
import type { Policy } from './compile';
import { approvalToWrite, readsInside } from './files';
import { canonicalCommand } from './matchers/powershell';
import { editsFreely, isInside, isSystemFolder, locate, outside, pathRule, protection } from './places';
import { allowed, asks, byRule, denied, doubted, type Step, type Verdict } from './step';

const TOKEN = /\d?>&\d|#[^\n]*|&&|\|\||[$@]?[({]|[;|\n)}]|(?:'[^']*'?|"(?:`.|[^"`])*"?|`.|[^\s;|(){}'"`&])+|&/gs;
const SEPARATOR = /^(&&|\|\||[$@]?[({]|[;|\n)}])$/;
const NOT_FOLLOWED = 'Only plain PowerShell commands and pipelines are followed here.';

/** The words of each command in a line, those in blocks and parentheses too. */
export function splitPowerShell(text: string): string[][] {
  const commands: string[][] = [[]];
  for (const token of text.match(TOKEN) ?? []) {
    if (SEPARATOR.test(token)) commands.push([]);
    else if (!/^(#|\d?>&\d)/.test(token)) commands.at(-1)?.push(token);
  }
  return commands.filter((words) => words.length > 0);
}

export function powerShellSteps(policy: Policy, text: string): Step[] {
  const steps = splitPowerShell(text).flatMap((words) => commandSteps(policy, words));
  const isPlain = !/[$({<>`]|(?<!&)&(?!&)/.test(text.replaceAll(/'[^']*'|"[^"$`]*"|\d?>&\d/g, ''));
  if (isPlain && steps.length > 0) return steps;
  const verdict = doubted(asks('unchecked', 'A variable, a block or a redirection usually asks.'), NOT_FOLLOWED);
  return [...steps, { kind: 'line', subject: text, ...verdict }];
}

function commandSteps(policy: Policy, words: readonly string[]): Step[] {
  const subject = words.join(' ');
  const name = canonicalCommand(words[0] ?? '');
  const { access } = CMDLETS.get(name) ?? {};
  const operands = words
    .filter((word, index) => index > 0 && !word.startsWith('-') && !TEXT_PARAMETER.test(words[index - 1] ?? ''))
    .map((word) => word.replaceAll(/^['"]|['"]$/g, '').replaceAll('\\', '/'));
  const paths = (access === 'read' || access === 'write' ? operands : []).map((written): Step => {
    const path = locate(policy, written);
    return access === 'read'
      ? { kind: 'read', subject: path, ...judgeRead(policy, path) }
      : { kind: 'write', subject: path, ...judgeWrite(policy, name, path) };
  });
  return [{ kind: 'command', subject, ...judgeCommand(policy, name, words) }, ...paths];
}

function judgeCommand(policy: Policy, name: string, words: readonly string[]): Verdict {
  const text = words.join(' ');
  const command = canonicalCommand(text);
  const rule =
    policy.deny.forCommand('PowerShell', command) ??
    policy.ask.forCommand('PowerShell', command) ??
    policy.allow.forCommand('PowerShell', command);
  if (rule) return byRule(rule, text);
  const { access, edits } = CMDLETS.get(name) ?? {};
  const isReadOnly = name === 'git' ? readOnliness(words.map(plainWord)) === true : access && access !== 'write';
  if (isReadOnly) return allowed(`${code(text)} only reads, and needs no rule.`);
  if (edits && editsFreely(policy)) return allowed(`${code(policy.mode)} mode allows ${code(text)}.`);
  const verdict = asks('unapproved', `No rule allows ${code(text)}.`);
  const mayBeReadOnly = /^(get|test|select|format|convert\w*|where|group|split|compare)-/.test(name);
  return mayBeReadOnly ? doubted(verdict, 'Claude Code may count it as read-only.') : verdict;
}

const judgeRead = (policy: Policy, path: string): Verdict =>
  pathRule(policy, 'deny', 'Read', path) ??
  (isInside(policy, path)
    ? readsInside(policy, path)
    : (pathRule(policy, 'allow', 'Read', path) ?? outside(policy, path)));

function judgeWrite(policy: Policy, name: string, path: string): Verdict {
  if (name === REMOVE_ITEM && (path.endsWith('/*') || isSystemFolder(policy, path))) {
    return denied('Claude Code never lets `Remove-Item` take a system folder, or everything in a folder.');
  }
  return pathRule(policy, 'deny', 'Edit', path) ?? protection(policy, path) ?? approvalToWrite(policy, path);
}
