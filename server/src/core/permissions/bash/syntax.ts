// Which shell syntax Claude Code follows.
import {
  FIXED_OPERANDS,
  HAZARDS,
  LONGEST_LINE,
  MESSAGE_FLAG,
  PROCESS_ENVIRONMENT,
  SHORTEST_COMPANY,
  STARTS_AS_FLAG,
} from '#schemas/catalog/shell/hazards';
import { PLAIN_REDIRECTS, SHELL_KEYWORDS, UNUSUAL_OUTSIDE_QUOTES } from '#schemas/catalog/shell/read-only';
import { SAFE_IN_TEXT } from '#schemas/catalog/shell/variables';
import { WRAPPERS } from '#schemas/catalog/shell/wrappers';
import type { Construct, Expansion, ShellCommand, ShellLine, ShellWord } from '../../syntax/shell';
import { code } from '../../text/wording';
import { baseNameOf, checkedWords, innermost, isUnderstood, layersOf, nameOf, valuesOf, type Words } from './forms';

const BASED_NUMBER = /\b(0x[\da-f]+|\d+#[\da-z]+)\b/gi;

const UNCHECKED: Record<Exclude<Construct, 'for'>, string> = {
  fault: 'a line that does not parse',

  group: 'a group in parentheses or braces',
  background: 'a command sent to the background with `&`',
  case: 'a `case` statement',
  function: 'a function',
  'redirected-block': 'a redirected block',
  'words-after-redirect': 'words that follow a redirection',
  'text-after-here-document': 'text after the marker of a here-document',
  'expanding-here-document': 'a here-document whose marker has no quotes',
  other: 'this kind of statement',
};

/** The source before, between and after the commands that are not in a substitution. */
function separatorsOf({ text, commands }: ShellLine): string[] {
  const spans = commands.filter(({ within }) => !within).map(({ span }) => span);
  return [...spans, undefined].map((each, index) => text.slice(spans[index - 1]?.end ?? 0, each?.start));
}

export const operatorsOf = (line: ShellLine): string[] =>
  separatorsOf(line)
    .slice(1, -1)
    .map((text) => text.trim());

/** Simple commands with ordinary words, joined by `&&`, `||`, `;` or `|`. Only there does the read-only set apply. */
export function isPlain(line: ShellLine): boolean {
  const separators = separatorsOf(line);
  const isJoined = separators.every((text, index) =>
    (index === 0 || index === separators.length - 1 ? /^[ \t&]*$/ : /^[ \t]*(&&?|\|\|?|;)[ \t]*$/).test(text),
  );
  return isJoined && line.commands.every(isPlainCommand);
}

const isPlainCommand = ({ text, assignments, words, redirects }: ShellCommand): boolean =>
  assignments.length === 0 &&
  !SHELL_KEYWORDS.has(words[0]?.text ?? '') &&
  !text.includes('\\\n') &&
  redirects.every(({ operator, attached }) => PLAIN_REDIRECTS.has(operator) && !attached) &&
  [...words, ...redirects.map(({ target }) => target)].every(
    ({ expansions, bare }) => expansions.length === 0 && !UNUSUAL_OUTSIDE_QUOTES.test(bare),
  );

export function uncheckedConstruct({ text, constructs }: ShellLine): string | undefined {
  if (text.length > LONGEST_LINE) return 'a line this long';
  if (/\\[ \t]|[^\s\\]\\\n/.test(text.replaceAll(/\\\\/g, ''))) return 'a backslash before white space';
  const construct = [...constructs].find((each) => each !== 'for');
  return construct && UNCHECKED[construct];
}

/** The variables that a line fills with text unknown beforehand, which may then stand beside other text in quotes. */
export function runtimeVariables({ commands }: ShellLine): ReadonlySet<string> {
  return new Set(
    commands.flatMap(({ assignments, words }) => {
      if (nameOf(words) === 'read') return words.slice(1).map(({ value }) => value);
      const computed = assignments.filter(({ expansions }) => expansions.some(({ kind }) => kind === 'substitution'));
      return words.length === 0 ? computed.map(({ text }) => text.slice(0, text.indexOf('='))) : [];
    }),
  );
}

/** The word of a command that Claude Code cannot work out before it runs. */
export function uncheckedWord(command: ShellCommand, variables: ReadonlySet<string>): ShellWord | undefined {
  const { assignments, words, redirects } = command;
  const isFollowed = (word: ShellWord, previous?: ShellWord): boolean =>
    word.expansions.every((expansion) => isFollowedExpansion(expansion, word, previous, variables)) &&
    !/\$$|^=(\w|$)/.test(word.text) &&
    !(word.bare.includes('{') && /['"]/.test(word.bare.includes('}') ? word.text : command.text)) &&
    !/\n[ \t]*#/.test(word.literal);
  return (
    words.find((word, index) => !isFollowed(word, words[index - 1])) ??
    assignments.find((word) => !isFollowed(word) && word.expansions.some(({ kind }) => kind !== 'substitution')) ??
    redirects.find(
      ({ operator, target }) =>
        !isFollowed(target) ||
        target.expansions.some(({ quotedWith }) => !quotedWith) ||
        (operator !== '<<<' && target.expansions.length > 0 && !/^".*"$/s.test(target.text)) ||
        (operator === '>&' && target.text === '-'),
    )?.target
  );
}

/** The operands that must be known beforehand, because the command could take them for code. */
function fixedOperands(words: Words): Words {
  const extent = FIXED_OPERANDS.get(nameOf(words));
  const flag = extent === 'leading' ? words.findIndex(({ value }) => value.startsWith('-')) : -1;
  return extent ? words.slice(1, flag < 0 ? undefined : flag) : [];
}

function isFollowedExpansion(
  { kind, text, quotedWith, value = '', pipesOrLists }: Expansion,
  word: ShellWord,
  previous: ShellWord | undefined,
  variables: ReadonlySet<string>,
): boolean {
  const isInFlag = STARTS_AS_FLAG.test(word.value);
  const isAmidText =
    !isInFlag && !!quotedWith && (quotedWith.literal.length >= SHORTEST_COMPANY || quotedWith.variables.has('$HOME'));
  switch (kind) {
    case 'variable':
      return text === '$HOME' || (isAmidText && (SAFE_IN_TEXT.has(text.slice(1)) || variables.has(text.slice(1))));
    case 'substitution':
      return isAmidText && !pipesOrLists;
    case 'here-text':
      return (
        quotedWith?.literal === '' &&
        !STARTS_AS_FLAG.test(value) &&
        (value.includes('\n') ? !isInFlag : word.literal.endsWith('=') || MESSAGE_FLAG.test(previous?.value ?? ''))
      );
    case 'arithmetic':
      return (quotedWith ? isAmidText : !isInFlag) && !/[A-Za-z_$]/.test(text.slice(1).replaceAll(BASED_NUMBER, ''));
    case 'other':
      return false;
  }
}

/** Why no prefix or wildcard rule allows a command, as a sentence. */
export function hazardOf(command: ShellCommand): string | undefined {
  const words = checkedWords(command);
  const [name, rest] = [nameOf(words), valuesOf(words.slice(1))];
  if (PROCESS_ENVIRONMENT.test(rest)) return 'It names the environment of a process, which may hold secrets.';
  const computed = fixedOperands(words).find(({ expansions }) => expansions.some(({ text }) => text !== '$HOME'));
  if (computed) return `${code(name)} could take ${code(computed.text)} for code, which is not known before it runs.`;
  const fed = name === 'xargs' ? nameOf(innermost(words, () => true)) : '';
  if (HAZARDS.get(fed)?.when) return `What \`xargs\` adds to ${code(fed)} cannot be checked before it runs.`;
  const hazard = HAZARDS.get(name);
  if (hazard && ((hazard.when?.test(rest) ?? true) || (hazard.withGlob && words.some(({ hasGlob }) => hasGlob)))) {
    return `${code(name)} ${hazard.does}, so only a rule for this exact line allows it.`;
  }
  const isMisread =
    WRAPPERS.get(baseNameOf(words))?.clearTo &&
    layersOf(words, (wrapper, own) => !isUnderstood(wrapper, own), baseNameOf)[1];
  return isMisread ? `Claude Code cannot tell what ${code(name)} runs with these options.` : undefined;
}
