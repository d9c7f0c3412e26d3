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
import { anyMatches, isComputed, nameOf, operandsOf, valuesOf, type Words } from './words';
import { checkedWords, innermost } from './wrappers';

/** Stands for the output of a command in a path. */
const OUTPUT = '\0';
const HOME = /^\$(HOME\b|\{HOME\})/;
const CURRENT_FOLDER = /^\$(PWD\b|\{PWD\}|\(pwd\))/;
/** `$NAME/…`, where nothing keeps the variable from being empty. */
const BELOW_VARIABLE = /^\$(?:\w+|\{\w+(?::-)?\})\/(.*)/s;

export function criticalRemoval(policy: Policy, line: Line, command: ShellCommand, where: Whereabouts) {
  const words = checkedWords(command);
  const scripted = scriptOf(words).map(checkedWords).filter(removes);
  // In a line that it cannot follow, Claude Code is warier: it looks behind `sudo`, and takes values to be empty.
  const isWary = line.pathCheck === 'none' || scripted.length > 0;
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
      (!isWary && isComputed(word) && word.value.endsWith('/*')) ||
      readingsOf(word, mayPrintNothing).some((path) => isCritical(policy, path, where)),
  );
}

const hasUnknownVariable = ({ expansions }: ShellWord): boolean =>
  expansions.some(({ kind, text }) => kind === 'variable' && text !== '$HOME');

const isOnlyOutput = ({ literal, expansions }: ShellWord): boolean =>
  /^[/*]*$/.test(literal) && expansions.length > 0 && expansions.every(({ kind }) => kind === 'substitution');

/** Whether, were its leading variable empty, it would name the root, a top folder, or who knows what below the root. */
function startsAtRootWhenEmpty({ value, expansions }: ShellWord): boolean {
  const rest = expansions.length > 0 ? BELOW_VARIABLE.exec(value)?.[1] : undefined;
  if (rest === undefined) return false;
  const isSurelySet = HOME.test(value) || CURRENT_FOLDER.test(value);
  return /^([*?[{$`/]|$)/.test(rest) || (!isSurelySet && TOP_FOLDERS.has(rest.replace(/\/\*?$/, '').toLowerCase()));
}

/** The paths that a word may stand for. None, when an unknown variable is part of it or output starts it. */
function readingsOf({ value, expansions }: ShellWord, mayPrintNothing: boolean): string[] {
  if (expansions.length === 0) return [value];
  let path = value.replace(HOME, '~').replace(CURRENT_FOLDER, '.');
  for (const { kind, text } of expansions) if (kind === 'substitution') path = path.replace(text, OUTPUT);
  if (path.includes('$') || path.startsWith(OUTPUT)) return [];
  const [before = '', ...after] = path.split(OUTPUT);
  return mayPrintNothing && after.every((text) => /^[/*]*$/.test(text)) ? [path, before] : [path];
}

function isCritical(policy: Policy, written: string, { cwd, isLost }: Whereabouts): boolean {
  const path = locate(policy, written, cwd);
  const isEverything = path.endsWith('/*');
  if (isEverything && isLost && !isAbsolute(written)) return true;
  const folder = path.replace(/(\/\*)+$/, '') || '/';
  const working = [policy.cwd, cwd, ...(isEverything ? policy.directories : [])];
  return isSystemFolder(policy, folder) || working.some((each) => isWithin(folder, each));
}
