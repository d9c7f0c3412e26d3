// The paths that Claude Code finds among the arguments of a command.
import {
  FILE_COMMANDS,
  GIT_FOLDER_OPTIONS,
  GIT_VALUE_OPTIONS,
  TARGET_FOLDER_FLAG,
  type FileCommand,
} from '#schemas/catalog/shell/files';
import type { ShellCommand } from '../../syntax/shell';
import { plainWord, type ShellWord } from '../../syntax/shell-word';
import { basename, isAbsolute, join } from '../../text/paths';
import { effectOfSed } from './edits';
import { anyMatches, isFlag, nameOf, operandsOf, type Words } from './words';
import { checkedWords } from './wrappers';

export interface FileUse {
  readonly word: ShellWord;
  /** Whose deny rules reach it. */
  readonly deniedBy: readonly ('Read' | 'Edit')[];
  /** Whether it is checked as a path to write. */
  readonly writes: boolean;
  readonly isRedirect?: true;
  /** The names that other files would get inside it, were it a folder. */
  readonly receives?: readonly string[];
  /** The command whose flags may change what its operands mean. */
  readonly muddledBy?: string;
}

const USES = {
  read: { deniedBy: ['Read'], writes: false },
  write: { deniedBy: ['Edit'], writes: true },
  copy: { deniedBy: ['Read'], writes: true },
  move: { deniedBy: ['Read', 'Edit'], writes: true },
} as const;

const HERE = plainWord('.');

export const useOf = (word: ShellWord, access: FileCommand['access']): FileUse => ({ word, ...USES[access] });

export function fileOperands(command: ShellCommand): FileUse[] {
  const words = checkedWords(command);
  const name = nameOf(words);
  if (name === 'git') return gitPaths(words).map((word) => useOf(word, 'read'));
  const known = FILE_COMMANDS.get(name);
  if (!known) return [];
  const paths = pathsOf(known, words.slice(1));
  const access = accessOf(known, command, words);
  if (known.transfers) return transferUses(words, paths, access);
  // The shell would turn an unquoted pattern into the names of files.
  const globs = known.patternUnless ? operandsOf(words).filter((word) => word.hasGlob && !paths.includes(word)) : [];
  return [...paths.map((word) => useOf(word, access)), ...globs.map((word) => useOf(word, 'read'))];
}

/** With `-t`, both kinds of deny rule reach every operand. */
function transferUses(words: Words, paths: Words, access: FileCommand['access']): FileUse[] {
  const folder = targetFolder(words);
  const destination = folder ?? paths.at(-1);
  if (!destination) return [];
  const sources = paths.filter((word) => word !== destination);
  const muddledBy = words.some(isFlag) ? nameOf(words) : undefined;
  const receives = sources.map(({ value }) => basename(value));
  return [
    ...(folder ? paths : sources).map((word) => ({ ...useOf(word, folder ? 'move' : access), muddledBy })),
    { ...useOf(destination, 'write'), muddledBy, receives },
  ];
}

function targetFolder(words: Words): ShellWord | undefined {
  const index = words.findIndex(({ value }) => TARGET_FOLDER_FLAG.test(value));
  const attached = words[index]?.value.replace(TARGET_FOLDER_FLAG, '');
  if (attached === undefined) return undefined;
  return attached ? plainWord(attached) : words[index + 1];
}

function accessOf({ access, recursesWith }: FileCommand, command: ShellCommand, words: Words): FileCommand['access'] {
  if (nameOf(words) === 'sed' && effectOfSed(words) === 'reads') return 'read';
  const isWrapped = words !== command.words || command.assignments.length > 0;
  return access === 'copy' && (isWrapped || anyMatches(words, recursesWith)) ? 'move' : access;
}

/** The subcommand may follow options, some of which move the folder that its paths start from. */
function gitPaths(words: Words): Words {
  const folders: ShellWord[] = [];
  let index = 1;
  for (let word; (word = words[index]) && isFlag(word); index++) {
    const [option, attached] = splitFlag(word);
    const value = attached ?? (GIT_VALUE_OPTIONS.has(option) ? words[++index] : undefined);
    if (value && GIT_FOLDER_OPTIONS.has(option)) folders.push(value);
  }
  const subcommand = nameOf(words.slice(index));
  const known = FILE_COMMANDS.get(`git ${subcommand}`);
  const paths = known ? pathsOf(known, words.slice(index + 1)) : [];
  if (subcommand === 'grep' && folders.length > 0) paths.push(HERE);
  return paths.map((path) => folders.reduceRight(startedFrom, path));
}

const startedFrom = (path: ShellWord, folder: ShellWord): ShellWord =>
  isAbsolute(path.value) || /^[~$]/.test(path.value)
    ? path
    : { ...path, value: join(folder.value, path.value), expansions: [...folder.expansions, ...path.expansions] };

function pathsOf(known: FileCommand, rest: Words): ShellWord[] {
  const { patternUnless, readsFolder } = known;
  const { operands, flagValues } = sortArguments(known, rest);
  const startsWithPattern = patternUnless && !rest.some((word) => patternUnless.some((flag) => spells(word, flag)));
  const files = startsWithPattern ? operands.slice(1) : operands;
  if (files.length === 0 && (readsFolder === true || anyMatches(rest, readsFolder))) files.push(HERE);
  return [...flagValues, ...files];
}

/** The operands, and the values of the flags that take a path. */
function sortArguments({ textFlags, textFlagsAnywhere, pathFlags, operandsEndAt, ignores }: FileCommand, rest: Words) {
  const operands: ShellWord[] = [];
  const flagValues: ShellWord[] = [];
  let [flagsEnded, operandsEnded] = [false, false];
  for (let index = 0, word; (word = rest[index]); index++) {
    if (flagsEnded || !isFlag(word)) {
      if (!operandsEnded && !ignores?.test(word.value)) operands.push(word);
    } else if (word.value === '--') flagsEnded = true;
    else {
      const [flag, attached] = splitFlag(word);
      operandsEnded ||= operandsEndAt?.test(flag) === true;
      const takesText = textFlags?.includes(flag) && (textFlagsAnywhere || operands.length === 0);
      const value = pathFlags?.includes(flag) || takesText ? (attached ?? rest[++index]) : undefined;
      if (value && pathFlags?.includes(flag)) flagValues.push(value);
    }
  }
  return { operands, flagValues };
}

/** Whether a word is the flag, with or without its value. */
const spells = ({ value }: ShellWord, flag: string): boolean =>
  value === flag || value.startsWith(flag.startsWith('--') ? `${flag}=` : flag);

/** `--name=value` as its name and its value. */
function splitFlag({ value }: ShellWord): [string, ShellWord | undefined] {
  const [flag = '', attached] = value.split(/=(.*)/s);
  return [flag, attached === undefined ? undefined : plainWord(attached)];
}
