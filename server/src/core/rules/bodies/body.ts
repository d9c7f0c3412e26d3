// What the rules about the Markdown of skills, commands and agents share.
import type { ConfigDocument } from '../../documents/document';
import { codeIn } from '../../syntax/markdown';
import { lineAround } from '../../text/lines';
import { slice, span, type Span } from '../../text/span';

export interface Match {
  readonly text: string;
  readonly groups: Readonly<Record<string, string | undefined>>;
  readonly span: Span;
}

/** Every match holds `clue`, which is far quicker to look for. */
export function matchesInBody({ text, body }: ConfigDocument, clue: string, pattern: RegExp): Match[] {
  if (!text.includes(clue, body.start)) return [];
  return [...slice(text, body).matchAll(pattern)].map(({ 0: found, index, groups = {} }) => ({
    text: found,
    groups,
    span: span(body.start + index, body.start + index + found.length),
  }));
}

const codeSpans = new WeakMap<ConfigDocument, readonly Span[]>();

/** It parses the Markdown, so ask last. */
export function isInCode(document: ConfigDocument, offset: number): boolean {
  const spans = codeSpans.get(document) ?? codeIn(document.text, document.body);
  codeSpans.set(document, spans);
  return spans.some(({ start, end }) => start <= offset && offset < end);
}

const INLINE_COMMAND = /(?<!\S)!`(?<line>[^`]+)`/g;
const COMMAND_BLOCK = /```![ \t]*\r?\n(?<line>[^]*?)```/g;

/** The commands that Claude Code runs before it sends the text. Neither a code block nor a comment hides one. */
export function inlineCommands(document: ConfigDocument): Match[] {
  const { text } = document;
  const endsCodeSpan = ({ span: { start } }: Match) =>
    text.slice(lineAround(text, start).start, start).split('`').length % 2 === 0;
  return [
    ...matchesInBody(document, '!`', INLINE_COMMAND).filter((match) => !endsCodeSpan(match)),
    ...matchesInBody(document, '```!', COMMAND_BLOCK),
  ];
}
