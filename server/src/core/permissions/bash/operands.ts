import { FILE_COMMANDS, type FileCommand } from '#schemas/catalog/shell/files';
import { plainWord, type ShellWord } from '../../syntax/shell';
import { nameOf, valuesOf, type Words } from './forms';
import { isUnderstoodSed } from './read-only';

export interface FileOperand {
  readonly word: ShellWord;
  readonly reads: boolean;
  readonly writes: boolean;
  /** Whether it must not be a protected path, even if it is only read. */
  readonly guarded: boolean;
}

export const isFlag = ({ value }: ShellWord): boolean => /^-./.test(value);

/** The paths that Claude Code finds among the arguments of a command. */
export function fileOperands(words: Words): FileOperand[] {
  const subcommand = FILE_COMMANDS.get(valuesOf(words.slice(0, 2)));
  const command = FILE_COMMANDS.get(nameOf(words)) ?? subcommand;
  if (!command) return [];
  const access = nameOf(words) === 'sed' && isUnderstoodSed(words, false) ? 'read' : command.access;
  const paths = pathsOf(command, words.slice(FILE_COMMANDS.has(nameOf(words)) ? 1 : 2));
  return paths.map((word, index) => {
    const isTarget = access === 'write' || (index > 0 && index === paths.length - 1 && command.flagless === true);
    return { word, reads: !isTarget, writes: isTarget || access === 'move', guarded: access !== 'read' };
  });
}

function pathsOf(command: FileCommand, words: Words): ShellWord[] {
  const { patternUnless, textFlags, pathFlags, leadingOperands, readsFolder, ignores } = command;
  const [operands, named]: [ShellWord[], ShellWord[]] = [[], []];
  let awaitsPattern = patternUnless && !words.some(({ value }) => patternUnless.includes(value));
  let [flagsEnded, operandsEnded] = [false, false];
  for (let index = 0, word; (word = words[index]); index++) {
    const [flag = '', attached] = word.value.split(/=(.*)/s);
    if (flagsEnded || !isFlag(word)) {
      if (!awaitsPattern && !operandsEnded) operands.push(word);
      awaitsPattern = false;
    } else if (word.value === '--') flagsEnded = true;
    else {
      operandsEnded = leadingOperands === true && !/^-[HLP]$/.test(flag);
      if (!pathFlags?.includes(flag) && !textFlags?.includes(flag)) continue;
      const value = attached === undefined ? words[++index] : plainWord(attached);
      if (value && pathFlags?.includes(flag)) named.push(value);
    }
  }
  const searchesFolder = readsFolder === true || words.some(({ value }) => readsFolder?.test(value));
  if (operands.length === 0 && searchesFolder) operands.push(plainWord('.'));
  return [...named, ...operands].filter(({ value }) => !ignores?.test(value));
}
