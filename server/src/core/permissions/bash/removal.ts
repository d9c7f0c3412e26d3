// The prompt before a removal that no allow rule and no mode can spare.
import { RECURSIVE_REMOVAL, REMOVING_COMMANDS, SEARCHED_SHELLS, TOP_FOLDERS } from '#schemas/catalog/shell/removal';
import { parseShell, type ShellCommand } from '../../syntax/shell';
import type { ShellWord } from '../../syntax/shell-word';
import { isAbsolute, isWithin } from '../../text/paths';
import { code } from '../../text/wording';
import type { Policy } from '../compile';
import { isSystemFolder, locate } from '../places';
import { asks, type Verdict } from '../step';
import type { Whereabouts } from './directory';
import type { Line } from './line';
import { anyMatches, isComputed, nameOf, operandsOf, valuesOf, withKnownFolder, type Words } from './words';
import { checkedWords, innermost } from './wrappers';

const ONLY_SLASHES_AND_STARS = /^[/*]*$/;
/** `$NAME/…`, where nothing keeps the variable from being empty. */
const BELOW_VARIABLE = /^\$(?:\w+|\{\w+(?::-)?\})\/(.*)/s;

export function criticalRemoval(
  policy: Policy,
  line: Line,
  command: ShellCommand,
  where: Whereabouts,
): Verdict | undefined {
  const words = checkedWords(command);
  const scripted = scriptOf(words).map(checkedWords).filter(removes);
  // In a line that it cannot follow, Claude Code is warier: it looks behind `sudo`, and takes values to be empty.
  const isWary = line.pathCheck !== 'all' || scripted.length > 0;
  const removals = [isWary && nameOf(words) !== 'xargs' ? innermost(words) : words, ...scripted].filter(removes);
  const target = removals.map((each) => riskyOperand(policy, each, where, isWary)).find(Boolean);
  if (target) return asks('critical', `Removing ${code(target.text)} could take a critical folder with it.`);
  return deniedInScript(policy, scripted);
}

const removes = (words: Words): boolean => REMOVING_COMMANDS.has(nameOf(words));

function scriptOf(words: Words): readonly ShellCommand[] {
  const flag = SEARCHED_SHELLS.has(nameOf(words)) ? words.findIndex(({ value }) => /^-[a-z]*c$/.test(value)) : -1;
  return flag < 0 ? [] : parseShell(words[flag + 1]?.value ?? '').commands;
}

function deniedInScript(policy: Policy, removals: readonly Words[]): Verdict | undefined {
  const rule = removals.map((words) => policy.deny.forCommand('Bash', valuesOf(words))).find(Boolean);
  return rule && { ...asks('critical', `The script holds a removal that ${code(rule.rule)} would deny.`), rule };
}

function riskyOperand(policy: Policy, words: Words, where: Whereabouts, isWary: boolean): ShellWord | undefined {
  const isRecursive = anyMatches(words, RECURSIVE_REMOVAL);
  const mayPrintNothing = isWary && !words.some(hasUnknownVariable);
  return operandsOf(words).find(
    (word) =>
      word.value.endsWith('*/') ||
      (isRecursive && isOnlyOutput(word)) ||
      ((isWary || isComputed(word)) && startsAtRootWhenEmpty(word)) ||
      // It cannot list a folder whose name it does not know.
      (!isWary && isComputed(word) && word.value.endsWith('/*')) ||
      readingsOf(word, mayPrintNothing).some((path) => isCritical(policy, path, where)),
  );
}

const hasUnknownVariable = ({ expansions }: ShellWord): boolean =>
  expansions.some(({ kind, text }) => kind === 'variable' && text !== '$HOME');

const isOnlyOutput = ({ literal, expansions }: ShellWord): boolean =>
  ONLY_SLASHES_AND_STARS.test(literal) &&
  expansions.length > 0 &&
  expansions.every(({ kind }) => kind === 'substitution');

/** Whether, were its leading variable empty, it would name the root, a top folder, or who knows what below the root. */
function startsAtRootWhenEmpty(word: ShellWord): boolean {
  const rest = word.expansions.length > 0 ? BELOW_VARIABLE.exec(word.value)?.[1] : undefined;
  if (rest === undefined) return false;
  const isSurelySet = withKnownFolder(word) !== word.value;
  return /^([*?[{$`/]|$)/.test(rest) || (!isSurelySet && TOP_FOLDERS.has(rest.replace(/\/\*?$/, '').toLowerCase()));
}

/** The paths that a word may stand for. None, when an unknown variable is part of it or output starts it. */
function readingsOf(word: ShellWord, mayPrintNothing: boolean): string[] {
  const path = withKnownFolder(word);
  // A known folder has become one character, and `literal` lacks it.
  const known = path === word.value ? 0 : 1;
  const unknown = word.expansions.slice(known);
  if (!unknown[0]) return [path];
  const before = path.slice(0, path.indexOf(unknown[0].text));
  if (before === '' || unknown.some(({ kind }) => kind !== 'substitution')) return [];
  const after = word.literal.slice(before.length - known);
  return [`${before}output${after}`, ...(mayPrintNothing && ONLY_SLASHES_AND_STARS.test(after) ? [before] : [])];
}

function isCritical(policy: Policy, written: string, { cwd, isLost }: Whereabouts): boolean {
  const path = locate(policy, written, cwd);
  const isEverything = path.endsWith('/*');
  if (isEverything && isLost && !isAbsolute(written)) return true;
  const folder = path.replace(/(\/\*)+$/, '') || '/';
  const working = [policy.cwd, cwd, ...(isEverything ? policy.directories : [])];
  return isSystemFolder(policy, folder) || working.some((each) => isWithin(folder, each));
}
