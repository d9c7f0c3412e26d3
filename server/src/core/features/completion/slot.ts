import { ConfigDocument } from '../../documents/document';
import { siteAt, type Site } from '../../shape/site';
import { beforeEdits } from '../../syntax/frontmatter-repair';
import { sourceSpan } from '../../syntax/strings';
import type { StringNode } from '../../syntax/tree';
import { applyEdits, slice, span, touches, type Span, type TextEdit } from '../../text/span';
import { CURSOR } from './marks';
import type { Typed } from './suggestion';

/** The key or the value at the cursor, finished or not. */
export interface Slot extends Typed {
  readonly role: 'key' | 'value';
  /** The file with the slot filled in, so that it parses. */
  readonly patched: ConfigDocument;
  /** In `patched`. */
  readonly site: Site;
  readonly style: StringNode['style'];
  /** What is written of it in the real text, quotes included; empty at a blank place. */
  readonly token: Span;
  /** Whether the user has typed its opening quote. */
  readonly isQuoted: boolean;
  /** Where a part of `text` stands in the real text. */
  sourceOf(part: Span): Span;
  /** Where an offset in `patched` stands in the real text. */
  unpatched(offset: number): number;
}

/** Text to insert at an offset of the real text. */
export type Insertion = readonly [offset: number, text: string];

/** Reads the file with the insertions made, one of which is `CURSOR`, and finds the string that it lands in. */
export function slotAfter(document: ConfigDocument, insertions: readonly Insertion[]): Slot | undefined {
  const edits: TextEdit[] = insertions.map(([offset, text]) => ({ span: span(offset), text }));
  const source = applyEdits(document.text, edits);
  const patched = new ConfigDocument(document.file, document.place, { text: source });
  const at = source.indexOf(CURSOR);
  const site = siteAt(patched.root, at);
  const role = site.key && touches(site.key.span, at) ? 'key' : 'value';
  const node = role === 'key' ? site.key : site.node;
  if (node?.kind !== 'string' || !node.value.includes(CURSOR)) return undefined;

  const cursor = node.value.indexOf(CURSOR);
  const unpatched = beforeEdits(edits, 0);
  const inRealText = ({ start, end }: Span) => span(unpatched(start), unpatched(end));
  const token = inRealText(node.span);
  return {
    role,
    patched,
    site,
    style: node.style,
    text: node.value.replace(CURSOR, ''),
    cursor,
    token,
    isQuoted: /^["']/.test(slice(document.text, token)),
    sourceOf: ({ start, end }) => inRealText(sourceSpan(source, node, span(start, end + CURSOR.length))),
    unpatched,
  };
}
