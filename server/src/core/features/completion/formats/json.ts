import type { ConfigDocument } from '../../../documents/document';
import { entrySpan, lineage } from '../../../shape/site';
import { indentUnit } from '../../../syntax/json-edits';
import { indentationAt, lineAround, lineBreakOf } from '../../../text/lines';
import { slice, span, type Span } from '../../../text/span';
import type { Draft, DraftEntry } from '../draft';
import { CURSOR, stop } from '../marks';
import { slotAfter, type Insertion, type Slot } from '../slot';
import { wordAt } from '../suggestion';
import type { Format, Writer } from './format';

export const json: Format = { slotAt, writerFor };

const STRING = String.raw`"(?:[^"\\\r\n]|\\.)*"`;
const CLOSED_STRING = new RegExp(`^${STRING}$`);
const UP_TO_OPEN_QUOTE = new RegExp(`^(?:[^"]|${STRING})*`);
const REST_OF_STRING = /^(?:[^"\\]|\\.)*"/;
const BALANCED_QUOTES = new RegExp(`^(?:[^"]|${STRING})*$`);
const END_OF_ENTRY = new RegExp(String.raw`^\s*(?:[,}\]]|$|${STRING}\s*:)`);

function slotAt(document: ConfigDocument, offset: number): Slot | undefined {
  const { text } = document;
  const { token, opening, closing } = tokenAt(text, offset);
  // The cursor has just left a finished value.
  if (opening && /["\]}]/.test(text.charAt(token.start - 1))) return undefined;
  const patch = (colon: string): Insertion[] => [
    [token.start, opening],
    [offset, CURSOR],
    [token.end, closing + colon],
  ];
  const rest = text.slice(token.end);
  const [isValue, isKey] = [text.slice(0, token.start).trimEnd().endsWith(':'), rest.trimStart().startsWith(':')];
  const asKey = isValue ? undefined : slotAfter(document, patch(isKey ? '' : ':0'));
  if (asKey?.role === 'key') return asKey;
  const slot = slotAfter(document, patch(''));
  // Only a list has room for a value in front of another.
  return slot?.site.parent?.node.kind === 'array' || END_OF_ENTRY.test(rest) ? slot : undefined;
}

/** The string or the bare word at the cursor, with the quotes that it lacks. */
function tokenAt(text: string, offset: number): { token: Span; opening: string; closing: string } {
  const line = lineAround(text, offset);
  const start = line.start + (UP_TO_OPEN_QUOTE.exec(text.slice(line.start, offset))?.[0].length ?? 0);
  const word = wordAt({ text, cursor: offset }, /[\s"{}[\],:]/);
  if (start === offset) return { token: word, opening: '"', closing: '"' };
  const rest = BALANCED_QUOTES.test(slice(text, line)) && REST_OF_STRING.exec(text.slice(offset, line.end));
  if (rest) return { token: span(start, offset + rest[0].length), opening: '', closing: '' };
  return { token: span(start, word.end), opening: '', closing: '"' };
}

function writerFor(slot: Slot, text: string): Writer {
  const { token, site } = slot;
  const layout = layoutAt(slot, text);
  const siblings = site.parent?.children ?? [];
  const [previous, next] = [-1, 1].map((step) => siblings[siblings.indexOf(site) + step]);
  const isRename = slot.role === 'key' && text.slice(token.end).trimStart().startsWith(':');
  const previousEnd = previous && slot.unpatched(entrySpan(previous).end);
  const ownStart = slot.unpatched(entrySpan(site).start);
  const lacksCommaBefore = previousEnd !== undefined && !text.slice(previousEnd, ownStart).includes(',');
  const lacksCommaAfter = next && !text.slice(token.end, slot.unpatched(entrySpan(next).start)).includes(',');
  return {
    holds: () => !lacksCommaAfter && CLOSED_STRING.test(slice(text, token)),
    string: (value) => JSON.stringify(value),
    value: (draft) => jsonValue(draft, layout),
    entries: (entries) => jsonEntries(entries, layout),
    isRename,
    takesKeys: false,
    suffix: lacksCommaAfter && !isRename ? ',' : '',
    otherEdits: lacksCommaBefore ? [{ span: span(previousEnd), text: ',' }] : [],
  };
}

/** What starts a new line at the cursor's depth, and what indents it one step more. Undefined keeps to one line. */
type Layout = { readonly newLine: string; readonly step: string } | undefined;

function layoutAt({ site, token, patched, unpatched }: Slot, text: string): Layout {
  const line = lineAround(text, token.start);
  const holder = lineage(site).find(({ node }) => node.kind === 'object' || node.kind === 'array');
  const isOnOneLine = holder?.parent && unpatched(holder.node.span.start) >= line.start && holder.children.length > 1;
  if (isOnOneLine) return undefined;
  return { newLine: lineBreakOf(text) + indentationAt(text, token.start), step: indentUnit(patched.text) };
}

export function jsonValue(draft: Draft, layout?: Layout): string {
  if (draft.kind === 'scalar') return JSON.stringify(draft.value);
  if (draft.kind === 'blank') return (draft.value ?? '') === '' ? `"${stop()}"` : stop(String(draft.value));
  const inner = layout && { ...layout, newLine: layout.newLine + layout.step };
  const around = (content: string) => (inner?.newLine ?? '') + content + (layout?.newLine ?? '');
  if (draft.kind === 'list') return `[${around(jsonValue(draft.item, inner))}]`;
  return `{${around(jsonEntries(draft.entries, inner) || stop())}}`;
}

const jsonEntries = (entries: readonly DraftEntry[], layout: Layout): string =>
  entries
    .map(([key, value]) => `${JSON.stringify(key)}: ${jsonValue(value, layout)}`)
    .join(`,${layout?.newLine ?? ' '}`);
