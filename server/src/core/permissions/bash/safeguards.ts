// The prompts that no allow rule and no mode can spare.
import { NAMES_WITHOUT_READING, REMOVING_COMMANDS } from '#schemas/catalog/shell/files';
import { INLINE_PROGRAM, SHELLS } from '#schemas/catalog/shell/hazards';
import { parseShell, type ShellCommand, type ShellWord } from '../../syntax/shell';
import { isWithin } from '../../text/paths';
import { code } from '../../text/wording';
import type { Policy } from '../compile';
import { blocked } from '../files';
import { isInside, isSystemFolder } from '../places';
import { asks, type Step, type Verdict } from '../step';
import { pathIn } from './directory';
import { checkedWords, nameOf, valuesOf, type Words } from './forms';
import { fileOperands, isFlag } from './operands';

export function criticalRemoval(policy: Policy, command: ShellCommand, cwd: string): Verdict | undefined {
  const scripted = scriptOf(checkedWords(command)).filter(removes);
  const target = (removes(command) ? [command] : scripted)
    .flatMap(fileOperands)
    .find(({ word }) => isCritical(policy, word, cwd));
  if (target) return asks('critical', `Removing ${code(target.word.text)} could take a critical folder with it.`);
  const rule = scripted.map((each) => policy.deny.forCommand('Bash', valuesOf(checkedWords(each)))).find(Boolean);
  return rule && { ...asks('critical', `The script holds a removal that ${code(rule.rule)} would deny.`), rule };
}

const removes = (command: ShellCommand): boolean => REMOVING_COMMANDS.has(nameOf(checkedWords(command)));

function scriptOf(words: Words): readonly ShellCommand[] {
  const flag = SHELLS.has(nameOf(words)) ? words.findIndex(({ value }) => /^-[a-z]*c$/.test(value)) : -1;
  return flag < 0 ? [] : parseShell(words[flag + 1]?.value ?? '').commands;
}

function isCritical(policy: Policy, word: ShellWord, cwd: string): boolean {
  if (/^\$(?!HOME\b)\{?\w+\}?\/\*?$|^\$\(pwd\)\/?$|\*\/$/.test(word.value)) return true;
  if (word.expansions.some(({ text }) => text !== '$HOME' && text !== '$PWD')) return false;
  const path = pathIn(policy, cwd, word);
  const isEverything = path.endsWith('/*');
  const folder = path.replace(/(\/\*)+$/, '') || '/';
  const working = [policy.cwd, cwd, ...(isEverything ? policy.directories : [])];
  return isSystemFolder(policy, folder) || working.some((each) => isWithin(folder, each));
}

/** Under `blockReadsOutsideWorkingDirectories`, a command asks when it reads outside, and when it might. */
export function confineReads(policy: Policy, command: ShellCommand, cwd: string, steps: readonly Step[]): Step[] {
  const { readsConfinedTo, host } = policy;
  if (!readsConfinedTo) return [];
  const words = checkedWords(command);
  const operands = NAMES_WITHOUT_READING.has(nameOf(words)) ? [] : words.slice(1).filter((word) => !isFlag(word));
  const named = operands.map((word) => pathIn(policy, cwd, word)).filter((path) => host.kindOf(path));
  const read = steps.filter(({ kind }) => kind === 'read').map(({ subject }) => subject);
  const beyond = [...new Set([...read, ...named])].filter((path) => !isInside(policy, path, readsConfinedTo));
  const found = beyond.map((subject): Step => ({
    kind: 'read',
    subject,
    ...asks('critical', blocked(policy, subject, 'blockReadsOutsideWorkingDirectories')),
  }));
  const isInline = words.some(({ value }) => value === INLINE_PROGRAM.get(nameOf(words)));
  return isInline ? [...found, { kind: 'command', subject: command.text, ...mayReadOutside() }] : found;
}

export const mayReadOutside = (): Verdict =>
  asks('critical', '`blockReadsOutsideWorkingDirectories` is on, and Claude Code cannot tell what this reads.');
