// Which variables, substitutions and sums Claude Code follows in a word.
import { MESSAGE_FLAG, SHORTEST_COMPANY, STARTS_AS_FLAG } from '#schemas/catalog/shell/syntax';
import { SAFE_IN_TEXT } from '#schemas/catalog/shell/variables';
import type { ShellCommand, ShellRedirect } from '../../syntax/shell';
import type { Expansion, ShellWord } from '../../syntax/shell-word';
import { nameOf, operandsOf, type Words } from './words';

/** The names of the variables that the line fills at run time. */
type Variables = ReadonlySet<string>;

const BASED_NUMBER = /\b(0x[\da-f]+|\d+#[\da-z]+)\b/gi;
const LIST_OR_RANGE = /,|\.\./;

/** The words of a command that Claude Code cannot work out before it runs. */
export function unknownWordsIn(command: ShellCommand, variables: Variables): Words {
  const { assignments, words, redirects } = command;
  return [
    ...words.filter((word, index) => isMisparsed(word, command) || !isFollowed(word, variables, words[index - 1])),
    ...unknownValues(assignments, variables),
    ...redirects.filter((redirect) => !isFollowedRedirect(redirect, variables)).map(({ target }) => target),
  ];
}

/** The same among the values given to variables, which may be the bare output of a command. */
export const unknownValues = (values: Words, variables: Variables): Words =>
  values.filter((word) => !isFollowed(word, variables) && word.expansions.some(({ kind }) => kind !== 'substitution'));

/**
 * The words that its parser trips over: `=` outside brackets, `{name}` before `>`, an escaped closing brace, a seeming
 * brace expansion, and a `noglob` that only zsh would run.
 */
function isMisparsed(word: ShellWord, { words, redirects: [redirect] }: ShellCommand): boolean {
  const { text, value } = word;
  if (resemblesBraceExpansion(word)) return nameOf(words) !== 'export';
  if (text === 'noglob') return /^(command|builtin)$/.test(nameOf(words)) && word === operandsOf(words)[0];
  if (text === '=') return !nameOf(words).startsWith('[');
  if (/^\{\w+\}$/.test(text)) return word === words.at(-1) && redirect !== undefined && !redirect.descriptor;
  return text.includes('{') && text.includes('\\}') && !value.includes('\\}');
}

/** As `@{u}..HEAD` and `--include="*.{ts,js}"` do. Only quotes around the whole word rule that out. */
function resemblesBraceExpansion(word: ShellWord): boolean {
  if (word.bare.includes('{')) return LIST_OR_RANGE.test(word.value);
  if (isWhollyQuoted(word) || /^'[^']*'$/.test(word.text)) return false;
  return word.text.split(/\s/).some((piece) => LIST_OR_RANGE.test(/^[^{]*\{(.*)\}/.exec(piece)?.[1] ?? ''));
}

export const isWhollyQuoted = ({ text }: ShellWord): boolean => /^".*"$/s.test(text);

function isFollowedRedirect({ operator, target }: ShellRedirect, variables: Variables): boolean {
  const closesStream = operator === '>&' && target.text === '-';
  if (closesStream || target.literal.includes('\n') || !isFollowed(target, variables)) return false;
  return target.expansions.every(({ quotedWith }) => quotedWith && (operator === '<<<' || isWhollyQuoted(target)));
}

const isFollowed = (word: ShellWord, variables: Variables, previous?: ShellWord): boolean =>
  !word.text.endsWith('$') &&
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
