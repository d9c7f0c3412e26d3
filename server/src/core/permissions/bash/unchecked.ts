// The syntax that Claude Code cannot check, and so asks about although every command in the line is allowed.
import { INVISIBLE_SPACE, LONGEST_LINE, UNCHECKED_TEXT } from '#schemas/catalog/shell/syntax';
import type { Construct } from '../../syntax/shell';
import type { ShellWord } from '../../syntax/shell-word';
import { code } from '../../text/wording';
import { isComputed, isUnforeseeable } from './words';

/** How far the paths in a line are checked. Syntax that Claude Code cannot follow hides them from it. */
export type PathCheck = 'all' | 'denials' | 'none';

interface Unchecked {
  /** Completes "Claude Code cannot check …". */
  readonly what: string;
  readonly pathCheck: PathCheck;
}

const hiding = (what: string): Unchecked => ({ what, pathCheck: 'none' });

const CONSTRUCTS: Record<Construct, Unchecked | undefined> = {
  for: undefined,
  background: { what: 'a command sent to the background with `&`', pathCheck: 'all' },
  'pipe-in-substitution': { what: 'a pipeline inside `$(…)`', pathCheck: 'all' },
  subshell: { what: 'a group in parentheses', pathCheck: 'denials' },
  'brace-group': hiding('a group in braces'),
  fault: hiding('a line that does not parse'),
  case: hiding('a `case` statement'),
  function: hiding('a function'),
  'redirected-block': hiding('a redirected block'),
  'unusual-redirect': hiding('this kind of redirection'),
  'text-after-redirect': hiding('words or a comment after a redirection'),
  'text-after-here-document': hiding('text after the marker of a here-document'),
  'expanding-here-document': hiding('a here-document whose marker has no quotes'),
  'semicolon-in-substitution': hiding('a `;` inside `$(…)`'),
  other: hiding('this kind of statement'),
};

export const OWN_VARIABLE: Unchecked = { what: 'a variable that the line sets', pathCheck: 'all' };

/** An escape, a comment, or quoted text up to its closing mark or the end. */
const ESCAPE_COMMENT_OR_QUOTE = /\\.|(?<![^\s;&|()])#[^\n]*|'[^']*'?|"(?:\\.|[^"\\])*"?|`(?:\\.|[^`\\])*`?/gs;

export function pathCheckAmid(unchecked: readonly Unchecked[]): PathCheck {
  const extents = new Set(unchecked.map(({ pathCheck }) => pathCheck));
  return extents.has('none') ? 'none' : extents.has('denials') ? 'denials' : 'all';
}

/** If all that is unknown about it is the current folder, deny rules are still tried with that filled in. */
export const uncheckedWord = (word: ShellWord): Unchecked => ({
  what: code(word.text),
  pathCheck: isComputed(word) && !isUnforeseeable(word) ? 'denials' : 'none',
});

export const uncheckedConstructs = (constructs: ReadonlySet<Construct>): Unchecked[] =>
  [...constructs].flatMap((construct) => CONSTRUCTS[construct] ?? []);

/** What Claude Code looks for in the raw text, and so finds in here-documents and comments too. */
export function uncheckedText(text: string): Unchecked[] {
  if (text.length > LONGEST_LINE) return [hiding('a line this long')];
  const found = UNCHECKED_TEXT.find(({ pattern }) => pattern.test(text));
  if (found) return [hiding(found.what)];
  if (hasQuoteInBraces(text)) return [hiding('a quote after an opening brace')];
  return INVISIBLE_SPACE.test(text) ? [{ what: 'an unusual or invisible space', pathCheck: 'all' }] : [];
}

/** A brace that itself stands in quotes opens nothing. */
function hasQuoteInBraces(text: string): boolean {
  const masked = text.replaceAll(ESCAPE_COMMENT_OR_QUOTE, (each) =>
    /^['"`]/.test(each) ? each.replaceAll('{', ' ') : each,
  );
  return /\{[^{}]*['"]/.test(masked);
}
