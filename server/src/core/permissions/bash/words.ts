import type { ShellWord } from '../../syntax/shell-word';
import { basename } from '../../text/paths';

export type Words = readonly ShellWord[];

const HOME_FOLDER = /^\$(HOME\b|\{HOME\})/;
const CURRENT_FOLDER = /^\$(PWD\b|\{PWD\}|\(pwd\))/;

export const nameOf = (words: Words): string => words[0]?.value ?? '';

export const baseNameOf = (words: Words): string => basename(nameOf(words));

/** The words without their quotes, joined by spaces. */
export const valuesOf = (words: Words): string => words.map(({ value }) => value).join(' ');

export const isFlag = ({ value }: ShellWord): boolean => /^-./.test(value);

/** The arguments that are not flags. */
export const operandsOf = (words: Words): Words => words.slice(1).filter((word) => !isFlag(word));

/** Whether part of it is worked out at run time. The value of `$HOME` is known beforehand. */
export const isComputed = ({ expansions }: ShellWord): boolean => expansions.some(({ text }) => text !== '$HOME');

/** The same, once the current folder is known too. */
export const isUnforeseeable = ({ expansions }: ShellWord): boolean =>
  expansions.some(({ text }) => text !== '$HOME' && text.replace(CURRENT_FOLDER, '') !== '');

/** Its value, with `~` and `.` for a leading expansion that gives the home folder or the current one. */
export const withKnownFolder = ({ value, expansions }: ShellWord): string =>
  expansions.length > 0 ? value.replace(HOME_FOLDER, '~').replace(CURRENT_FOLDER, '.') : value;

export const hasGlob = (words: Words): boolean => words.some((word) => word.hasGlob);

export const anyMatches = (words: Words, pattern: RegExp | undefined): boolean =>
  words.some(({ value }) => pattern?.test(value));

/** The name in a `NAME=value` word. */
export const assignedName = ({ text }: ShellWord): string | undefined => /^[A-Za-z_]\w*(?==)/.exec(text)?.[0];
