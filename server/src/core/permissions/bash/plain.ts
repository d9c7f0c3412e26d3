import {
  PLAIN_DESCRIPTORS,
  PLAIN_REDIRECTS,
  SHELL_KEYWORDS,
  UNUSUAL_OUTSIDE_QUOTES,
} from '#schemas/catalog/shell/read-only';
import type { ShellCommand, ShellRedirect } from '../../syntax/shell';
import type { ShellWord } from '../../syntax/shell-word';

const AT_AN_END = /^[ \t&]*$/;
const BETWEEN_COMMANDS = /^[ \t]*(&&?|\|\|?|;)[ \t]*$/;

/** Whether a line is simple commands with ordinary words, joined by `&&`, `||`, `;` or `|`. */
export function isPlain(commands: readonly ShellCommand[], separators: readonly string[]): boolean {
  const isJoined = separators.every((text, index) =>
    (index === 0 || index === separators.length - 1 ? AT_AN_END : BETWEEN_COMMANDS).test(text),
  );
  return isJoined && commands.every(isPlainCommand);
}

const isPlainCommand = ({ text, assignments, words, redirects }: ShellCommand): boolean =>
  assignments.length === 0 &&
  !SHELL_KEYWORDS.has(words[0]?.text ?? '') &&
  !text.includes('\\\n') &&
  words.every(isPlainWord) &&
  redirects.every(isPlainRedirect);

const isPlainWord = ({ expansions, bare }: ShellWord): boolean =>
  expansions.length === 0 && !UNUSUAL_OUTSIDE_QUOTES.test(bare);

const isPlainRedirect = ({ operator, descriptor = 1, target, attached }: ShellRedirect): boolean =>
  PLAIN_REDIRECTS.has(operator) &&
  PLAIN_DESCRIPTORS.has(String(descriptor)) &&
  (operator !== '>&' || PLAIN_DESCRIPTORS.has(target.value)) &&
  !attached &&
  isPlainWord(target);
