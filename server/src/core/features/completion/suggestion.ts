import type { Span } from '../../text/span';
import type { Term } from '../vocabulary/term';
import type { Draft, DraftEntry } from './draft';

/** Something to offer, whatever the format of the file. */
export interface Suggestion extends Term {
  readonly writes: Part | Value | Entries;
  /** Others were left out, so the list is worth asking for again after the next character. */
  readonly isShortlisted?: boolean;
}

/** Text for a part of the string, or of the prose, that holds the cursor. */
export interface Part {
  readonly kind: 'part';
  /** Within the decoded string. */
  readonly span: Span;
  /** May hold stops. */
  readonly text: string;
  /** Whether it leaves the cursor where there is more to suggest. */
  readonly leadsOn: boolean;
}

interface Value {
  readonly kind: 'value';
  readonly draft: Draft;
}

/** Keys with their values, in place of the key at the cursor. */
interface Entries {
  readonly kind: 'entries';
  readonly entries: readonly DraftEntry[];
}

/** A string, or a line of prose, with the cursor in it. */
export interface Typed {
  readonly text: string;
  readonly cursor: number;
}

/** The run of characters around the cursor that holds none of `separators`, which is a character class. */
export function wordAt({ text, cursor }: Typed, separators: RegExp, from = 0): Span {
  let [start, end] = [cursor, cursor];
  while (start > from && !separators.test(text.charAt(start - 1))) start--;
  while (end < text.length && !separators.test(text.charAt(end))) end++;
  return { start, end };
}

/** Offers to write a term's name, or `text`, in place of `span`. */
export const part = (
  term: Term,
  span: Span,
  text = term.discovery?.toolPrefix ?? term.name,
  leadsOn = false,
): Suggestion => ({
  writes: { kind: 'part', span, text, leadsOn },
  ...term,
});
