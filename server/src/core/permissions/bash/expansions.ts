// Which variables, substitutions and sums Claude Code follows in a word.
import { MESSAGE_FLAG, SHORTEST_COMPANY, STARTS_AS_FLAG } from '#schemas/catalog/shell/syntax';
import { SAFE_IN_TEXT } from '#schemas/catalog/shell/variables';
import type { ShellCommand, ShellRedirect } from '../../syntax/shell';
import type { Expansion, ShellWord } from '../../syntax/shell-word';
import { nameOf, type Words } from './words';

/** The names of the variables that the line fills at run time. */
type Variables = ReadonlySet<string>;

const BASED_NUMBER = /\b(0x[\da-f]+|\d+#[\da-z]+)\b/gi;
const LINE_LIKE_A_COMMENT = /\n[ \t]*#/;

/** The word of a command that Claude Code cannot work out before it runs. */
export function unknownWordIn({ assignments, words, redirects }: ShellCommand, variables: Variables) {
  // Its parser takes a lone `=` for an operator, which may stand only in brackets.
  const isStray = ({ text }: ShellWord): boolean => text === '=' && !nameOf(words).startsWith('[');
  return (
    words.find((word, index) => isStray(word) || !isFollowed(word, variables, words[index - 1])) ??
    unknownValue(assignments, variables) ??
    redirects.find((redirect) => !isFollowedRedirect(redirect, variables))?.target
  );
}

/** The same among the values given to variables, which may be the bare output of a command. */
export const unknownValue = (values: Words, variables: Variables = new Set()): ShellWord | undefined =>
  values.find((word) => !isFollowed(word, variables) && word.expansions.some(({ kind }) => kind !== 'substitution'));

export const isWhollyQuoted = ({ text }: ShellWord): boolean => /^".*"$/s.test(text);

function isFollowedRedirect({ operator, target }: ShellRedirect, variables: Variables): boolean {
  if (!isFollowed(target, variables) || (operator === '>&' && target.text === '-')) return false;
  return target.expansions.every(({ quotedWith }) => quotedWith && (operator === '<<<' || isWhollyQuoted(target)));
}

const isFollowed = (word: ShellWord, variables: Variables, previous?: ShellWord): boolean =>
  !word.text.endsWith('$') &&
  !LINE_LIKE_A_COMMENT.test(word.literal) &&
  word.expansions.every((expansion) => isFollowedExpansion(expansion, word, variables, previous));

function isFollowedExpansion(expansion: Expansion, word: ShellWord, variables: Variables, previous?: ShellWord) {
  const { kind, text, quotedWith, value = '' } = expansion;
  const isInFlag = STARTS_AS_FLAG.test(word.value);
  const isAmidText = !isInFlag && hasCompany(expansion);
  switch (kind) {
    case 'variable':
      return text === '$HOME' || (isAmidText && (SAFE_IN_TEXT.has(text.slice(1)) || variables.has(text.slice(1))));
    case 'substitution':
      return isAmidText;
    case 'here-text':
      if (quotedWith?.literal !== '' || STARTS_AS_FLAG.test(value)) return false;
      return value.includes('\n') ? !isInFlag : word.literal.endsWith('=') || MESSAGE_FLAG.test(previous?.value ?? '');
    case 'arithmetic':
      return (quotedWith ? isAmidText : !isInFlag) && !/[A-Za-z_$]/.test(text.slice(1).replaceAll(BASED_NUMBER, ''));
    case 'other':
      return false;
  }
}

/** Whether enough known text shares its double quotes. */
const hasCompany = ({ quotedWith }: Expansion): boolean =>
  quotedWith !== undefined && (quotedWith.literal.length >= SHORTEST_COMPANY || quotedWith.variables.has('$HOME'));
