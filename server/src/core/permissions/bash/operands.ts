import { FILE_COMMANDS, GIT_VALUE_OPTIONS, type FileCommand } from '#schemas/catalog/shell/files';
import { plainWord, type ShellCommand, type ShellWord } from '../../syntax/shell';
import { basename, isAbsolute, join } from '../../text/paths';
import { checkedWords, nameOf, type Words } from './forms';
import { isUnderstoodSed } from './read-only';

export interface FileOperand {
  readonly word: ShellWord;
  /** Whose deny rules reach it. */
  readonly deniedBy: readonly ('Read' | 'Edit')[];
  /** Whether it is checked as a path to write. */
  readonly writes: boolean;
  /** The names that other files would get inside it, were it a folder. */
  readonly receives?: readonly string[];
  /** The command whose flags may change what its operands mean. */
  readonly muddledBy?: string;
}

export const isFlag = ({ value }: ShellWord): boolean => /^-./.test(value);

/** The paths that Claude Code finds among the arguments of a command. */
export function fileOperands(shellCommand: ShellCommand): FileOperand[] {
  const words = checkedWords(shellCommand);
  const name = nameOf(words);
  if (name === 'git') return gitOperands(words);
  const command = FILE_COMMANDS.get(name);
  if (!command) return [];
  const paths = pathsOf(command, words.slice(1));
  const access = name === 'sed' && isUnderstoodSed(words, false) ? 'read' : command.access;
  const isWrapped = words !== shellCommand.words || shellCommand.assignments.length > 0;
  const isPlainCopy = access === 'copy' && !isWrapped && !words.some(({ value }) => command.recursesWith?.test(value));
  const deniedBy = access === 'read' || isPlainCopy ? ['Read' as const] : access === 'write' ? ['Edit' as const] : BOTH;
  const muddledBy = command.transfers && words.some(isFlag) ? name : undefined;
  return paths.map((word, index) =>
    command.transfers && index > 0 && index === paths.length - 1
      ? {
          word,
          deniedBy: ['Edit'],
          writes: true,
          muddledBy,
          receives: paths.slice(0, -1).map(({ value }) => basename(value)),
        }
      : { word, deniedBy, writes: access !== 'read', muddledBy },
  );
}

const BOTH = ['Read', 'Edit'] as const;

/** The subcommand may follow options, and each `-C` among them moves the folder that its paths start from. */
function gitOperands(words: Words): FileOperand[] {
  const folders: ShellWord[] = [];
  let index = 1;
  for (let word; (word = words[index]) && isFlag(word); index += GIT_VALUE_OPTIONS.has(word.value) ? 2 : 1) {
    if (word.value === '-C') folders.push(...words.slice(index + 1, index + 2));
  }
  const command = FILE_COMMANDS.get(`git ${nameOf(words.slice(index))}`);
  return (command ? pathsOf(command, words.slice(index + 1)) : []).map((word) => ({
    word: folders.reduceRight(startedFrom, word),
    deniedBy: ['Read'],
    writes: false,
  }));
}

const startedFrom = (path: ShellWord, folder: ShellWord): ShellWord =>
  isAbsolute(path.value) || /^[~$]/.test(path.value)
    ? path
    : { ...path, value: join(folder.value, path.value), expansions: [...folder.expansions, ...path.expansions] };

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
