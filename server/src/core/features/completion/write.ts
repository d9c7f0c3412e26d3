import { escapeFor } from '../../syntax/strings';
import { span, type Span, type TextEdit } from '../../text/span';
import type { TermKind } from '../vocabulary/term';
import { startsWithSuggestions } from './draft';
import type { Writer } from './formats/format';
import { asSnippet, stop, withoutStops } from './marks';
import type { Slot } from './slot';
import type { Part, Suggestion } from './suggestion';

export interface Completion {
  readonly label: string;
  readonly kind: TermKind;
  /** Plain text, to show beside the label. */
  readonly detail: string | undefined;
  /** Gives Markdown. */
  readonly help: (() => string) | undefined;
  readonly deprecated: boolean;
  /** On one line, around the cursor. */
  readonly span: Span;
  /** What takes the place of `span`, with its line breaks and all of its indentation. */
  readonly text: string;
  /** `text` in LSP's snippet syntax, where the cursor is to stop inside it. */
  readonly snippet: string | undefined;
  /** What to match against the text from the start of `span` to the cursor. */
  readonly filterText: string;
  readonly otherEdits: readonly TextEdit[];
  /** Whether there is more to suggest where it leaves the cursor. */
  readonly reopens: boolean;
  readonly discovery: Suggestion['discovery'];
  readonly isShortlisted: Suggestion['isShortlisted'];
}

interface Edit extends TextEdit {
  /** What is typed already between the start of the span and the suggestion's name. */
  readonly lead: string;
  readonly reopens: boolean;
}

export function inProse(suggestion: Suggestion, lineStart: number): Completion | undefined {
  const { writes } = suggestion;
  if (writes.kind !== 'part') return undefined;
  const at = span(lineStart + writes.span.start, lineStart + writes.span.end);
  return completion(suggestion, { span: at, text: writes.text, lead: '', reopens: writes.leadsOn }, []);
}

/** Undefined when the suggestion cannot be written here. `source` is the text of the file. */
export function inSlot(suggestion: Suggestion, slot: Slot, writer: Writer, source: string): Completion | undefined {
  const { writes } = suggestion;
  const edit =
    writes.kind === 'part' ? editPart(writes, slot, writer, source) : editToken(writes, slot, writer, source);
  if (!edit || /[\r\n]/.test(source.slice(edit.span.start, edit.span.end))) return undefined;
  return completion(suggestion, edit, writer.otherEdits);
}

function editToken(
  writes: Exclude<Suggestion['writes'], Part>,
  slot: Slot,
  writer: Writer,
  source: string,
): Edit | undefined {
  const lead = slot.isQuoted ? source.charAt(slot.token.start) : '';
  if (writes.kind === 'entries' && writer.isRename) {
    return { span: slot.token, lead, text: writer.string(writes.entries[0]?.[0] ?? ''), reopens: false };
  }
  const draft = writes.kind === 'value' ? writes.draft : ({ kind: 'mapping', entries: writes.entries } as const);
  const text = writes.kind === 'value' ? writer.value(draft) : writer.entries(writes.entries);
  if (text === undefined) return undefined;
  return { span: slot.token, lead, text: text + writer.suffix, reopens: startsWithSuggestions(draft) ?? false };
}

/** Changes just the part if the string's quotes allow it, and otherwise writes the whole string anew. */
function editPart({ span: part, text, leadsOn }: Part, slot: Slot, writer: Writer, source: string): Edit {
  const [before, after] = [slot.text.slice(0, part.start), slot.text.slice(part.end)];
  const at = slot.sourceOf(part);
  if (writer.holds(before + text + after))
    return { span: at, text: escapeFor(slot.style, text), lead: '', reopens: leadsOn };
  const staysInside = (leadsOn || after !== '') && withoutStops(text) === text;
  return {
    span: slot.token,
    text: writer.string(before + text + (staysInside ? stop() : '') + after) + writer.suffix,
    lead: source.slice(slot.token.start, at.start),
    reopens: leadsOn,
  };
}

const completion = (suggestion: Suggestion, edit: Edit, otherEdits: readonly TextEdit[]): Completion => ({
  label: suggestion.name,
  kind: suggestion.kind,
  detail: suggestion.detail,
  help: suggestion.help,
  deprecated: suggestion.deprecated ?? false,
  span: edit.span,
  text: withoutStops(edit.text),
  snippet: asSnippet(edit.text),
  filterText: edit.lead + suggestion.name,
  otherEdits,
  reopens: edit.reopens,
  discovery: suggestion.discovery,
  isShortlisted: suggestion.isShortlisted,
});
