import { lineAround } from '../text/lines';
import { span, type Span, type TextEdit } from '../text/span';
import type { StringNode } from './tree';

/** The source of a string without its quotes or its block header. */
export function contentSpan(text: string, { span: { start, end }, style }: StringNode): Span {
  if (style === 'plain') return span(start, end);
  if (style === 'block') return span(Math.min(lineAround(text, start).end, end), end);
  const isClosed = end - start > 1 && text[end - 1] === text[start];
  return span(start + 1, isClosed ? end - 1 : end);
}

/** Where `part`, a span of the string's value, stands in the text, whatever escapes and folded lines lie before it. */
export function sourceSpan(text: string, node: StringNode, part: Span): Span {
  const content = contentSpan(text, node);
  if (node.style !== 'block' && content.end - content.start === node.value.length) {
    return span(content.start + part.start, content.start + part.end);
  }
  let [start, end] = [content.end, content.start];
  let index = 0;
  for (const source of characterSpans(text, node, content)) {
    if (index === part.start) start = source.start;
    if (index++ >= part.end) break;
    end = source.end;
  }
  return span(start, Math.max(start, end));
}

const ESCAPE_LENGTHS: Readonly<Record<string, number>> = { x: 4, u: 6, U: 10 };
const isSpace = (character = '') => ' \t\r\n'.includes(character);

/** The source of each UTF-16 unit of the value, in order. */
function* characterSpans(text: string, { value, style }: StringNode, content: Span): Generator<Span> {
  const continuesLine = (at: number) => style === 'double' && text[at] === '\\' && /[\r\n]/.test(text[at + 1] ?? '');
  let at = content.start;
  for (let index = 0; index < value.length; index++) {
    // Folding and indentation put white space in the source that the value lacks.
    while (at < content.end && (continuesLine(at) || (isSpace(text[at]) && !isSpace(value[index])))) at++;
    let length = 1;
    if (style === 'double' && text[at] === '\\') length = ESCAPE_LENGTHS[text[at + 1] ?? ''] ?? 2;
    else if (style === 'single' && text[at] === "'") length = 2;
    const source = span(at, Math.min(at + length, content.end));
    yield source;
    // One `\U` escape stands for both halves of a surrogate pair.
    if (length !== ESCAPE_LENGTHS.U || !/[\uD800-\uDBFF]/.test(value[index] ?? '')) at = source.end;
  }
}

/** Replaces `part` of a string's value, escaped as the string's style needs. */
export function editString(text: string, node: StringNode, part: Span, replacement: string): TextEdit {
  const value = node.value.slice(0, part.start) + replacement + node.value.slice(part.end);
  if (node.style === 'plain' && BREAKS_PLAIN_YAML.test(value) && !BREAKS_PLAIN_YAML.test(node.value)) {
    return { span: node.span, text: JSON.stringify(value) };
  }
  return { span: sourceSpan(text, node, part), text: escapeFor(node.style, replacement) };
}

/** A part of a value as it is spelled in a string of this style. */
export function escapeFor(style: StringNode['style'], part: string): string {
  if (style === 'double') return JSON.stringify(part).slice(1, -1);
  return style === 'single' ? part.replaceAll("'", "''") : part;
}

export const replaceString = (text: string, node: StringNode, value: string): TextEdit =>
  editString(text, node, span(0, node.value.length), value);

export const BREAKS_PLAIN_YAML = /^[\s[\]{}*&!|>%@`"'#]|:(?:\s|$)|\s#/;
