import { RECURSIVE_REMOVAL, REMOVING_COMMANDS } from '#schemas/catalog/shell/files';
import { SHELLS } from '#schemas/catalog/shell/hazards';
import { parseShell, type ShellCommand, type ShellWord } from '../../syntax/shell';
import { isAbsolute, isWithin } from '../../text/paths';
import { code } from '../../text/wording';
import type { Policy } from '../compile';
import { isSystemFolder } from '../places';
import { asks, type Verdict } from '../step';
import { pathIn, type Whereabouts } from './directory';
import { checkedWords, innermost, nameOf, valuesOf, type Words } from './forms';
import { fileOperands } from './operands';

/** The prompt before a removal that no allow rule and no mode can spare. */
export function criticalRemoval(policy: Policy, command: ShellCommand, where: Whereabouts): Verdict | undefined {
  const scripted = scriptOf(checkedWords(command)).filter(removes);
  const target =
    (removes(command) ? [command] : scripted).flatMap(fileOperands).find(({ word }) => isCritical(policy, word, where))
      ?.word ?? [command, ...scripted].map(computedTree).find(Boolean);
  if (target) return asks('critical', `Removing ${code(target.text)} could take a critical folder with it.`);
  const rule = scripted.map((each) => policy.deny.forCommand('Bash', valuesOf(checkedWords(each)))).find(Boolean);
  return rule && { ...asks('critical', `The script holds a removal that ${code(rule.rule)} would deny.`), rule };
}

const removes = (command: ShellCommand): boolean => REMOVING_COMMANDS.has(nameOf(checkedWords(command)));

/** The operand of a recursive removal that nothing but the output of commands names. */
function computedTree(command: ShellCommand): ShellWord | undefined {
  const outer = checkedWords(command);
  const words = nameOf(outer) === 'xargs' ? outer : innermost(outer, () => true);
  if (nameOf(words) !== 'rm' || !words.some(({ value }) => RECURSIVE_REMOVAL.test(value))) return undefined;
  return words.find(
    ({ literal, expansions }) =>
      /^[/*]*$/.test(literal) && expansions.length > 0 && expansions.every(({ kind }) => kind === 'substitution'),
  );
}

function scriptOf(words: Words): readonly ShellCommand[] {
  const flag = SHELLS.has(nameOf(words)) ? words.findIndex(({ value }) => /^-[a-z]*c$/.test(value)) : -1;
  return flag < 0 ? [] : parseShell(words[flag + 1]?.value ?? '').commands;
}

function isCritical(policy: Policy, word: ShellWord, { cwd, isLost }: Whereabouts): boolean {
  if (/^\$(?!HOME\b)\{?\w+\}?\/\*?$|^\$\(pwd\)\/?$|\*\/$/.test(word.value)) return true;
  if (word.expansions.some(({ text }) => text !== '$HOME' && text !== '$PWD')) return false;
  const path = pathIn(policy, cwd, word);
  const isEverything = path.endsWith('/*');
  if (isEverything && isLost && !isAbsolute(word.value)) return true;
  const folder = path.replace(/(\/\*)+$/, '') || '/';
  const working = [policy.cwd, cwd, ...(isEverything ? policy.directories : [])];
  return isSystemFolder(policy, folder) || working.some((each) => isWithin(folder, each));
}
