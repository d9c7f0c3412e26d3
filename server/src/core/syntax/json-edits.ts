// Changes to JSON that leave the rest of the text as it is, and follow its layout.
import { indentationAt, lineBreakOf } from '../text/lines';
import { slice, span, type Span, type TextEdit } from '../text/span';
import { memberOf, type ArrayNode, type Node, type ObjectNode } from './tree';

type Container = ObjectNode | ArrayNode;

const entrySpans = (container: Container): Span[] =>
  container.kind === 'array'
    ? container.items.map((item) => item.span)
    : container.members.map(({ key, value }) => span(key.span.start, value.span.end));

/** Removes the entries at these indexes, with their commas. */
export function removeEntries(container: Container, indexes: ReadonlySet<number>): TextEdit[] {
  const entries = entrySpans(container);
  const lastKept = entries.findLastIndex((_, index) => !indexes.has(index));
  if (lastKept < 0) return [{ span: span(container.span.start + 1, container.span.end - 1), text: '' }];
  // Up to the last entry that stays, each takes the comma after it; beyond that, the one before.
  return entries.flatMap(({ start, end }, index) => {
    if (!indexes.has(index)) return [];
    const gone =
      index < lastKept ? span(start, entries[index + 1]?.start) : span(entries[index - 1]?.end ?? start, end);
    return [{ span: gone, text: '' }];
  });
}

/** Sets the value at a path of keys, making the objects that are missing. Undefined when something else is in the way. */
export function setValue(
  text: string,
  root: Node | undefined,
  path: readonly string[],
  value: unknown,
): TextEdit | undefined {
  const { node, missing } = follow(root, path);
  const [key, ...rest] = missing;
  if (!node) return { span: span(text.length), text: render(text, nest(path, value), '') + lineBreakOf(text) };
  if (key === undefined) return replaceValue(text, node, value);
  return node.kind === 'object' ? addEntry(text, node, nest(rest, value), key) : undefined;
}

/** Adds items to the list at a path of keys, making it if need be. */
export function appendItem(
  text: string,
  root: Node | undefined,
  path: readonly string[],
  item: unknown,
): TextEdit | undefined {
  const { node, missing } = follow(root, path);
  if (!node || missing.length > 0) return setValue(text, root, path, [item]);
  return node.kind === 'array' ? addEntry(text, node, item) : undefined;
}

export function replaceValue(text: string, node: Node, value: unknown): TextEdit {
  const isInline = (node.kind === 'object' || node.kind === 'array') && !slice(text, node.span).includes('\n');
  return {
    span: node.span,
    text: isInline ? renderInline(value) : render(text, value, indentationAt(text, node.span.start)),
  };
}

function follow(
  node: Node | undefined,
  path: readonly string[],
): { node: Node | undefined; missing: readonly string[] } {
  const [key, ...rest] = path;
  const member = key === undefined ? undefined : memberOf(node, key);
  return member ? follow(member.value, rest) : { node, missing: path };
}

const nest = (path: readonly string[], value: unknown): unknown =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value);

function addEntry(text: string, container: Container, value: unknown, key?: string): TextEdit {
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const lineBreak = lineBreakOf(text);
  const last = entrySpans(container).at(-1);
  if (!last) {
    const outer = indentationAt(text, container.span.start);
    const inner = outer + indentUnit(text);
    const inside = span(container.span.start + 1, container.span.end - 1);
    return { span: inside, text: lineBreak + inner + label + render(text, value, inner) + lineBreak + outer };
  }
  if (!text.slice(container.span.start, last.start).includes('\n')) {
    return { span: span(last.end), text: `, ${label}${renderInline(value)}` };
  }
  const indentation = indentationAt(text, last.start);
  return { span: span(last.end), text: `,${lineBreak}${indentation}${label}${render(text, value, indentation)}` };
}

export const indentUnit = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';

const render = (text: string, value: unknown, indentation: string): string =>
  JSON.stringify(value, null, indentUnit(text)).replaceAll('\n', lineBreakOf(text) + indentation);

const renderInline = (value: unknown): string =>
  JSON.stringify(value, null, 1)
    .replaceAll(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replaceAll(/\n */g, ' ');
