// What the rules about the Markdown of skills, commands and agents share.
import type { ConfigDocument } from '../../documents/document';
import { lineAround } from '../../text/lines';
import { slice, span, touches, type Span } from '../../text/span';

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

const FENCE = /^[ \t>]*(?:[-*+] +|\d+\. +)?(`{3,}|~{3,})([^`\r\n]*)$/gm;

/** Going by the fences alone costs a twentieth of a parse. */
function codeBlocks({ text, body }: ConfigDocument): Span[] {
  const blocks: Span[] = [];
  let open: { fence: string; start: number } | undefined;
  for (const { index, 1: fence = '', 2: rest = '' } of slice(text, body).matchAll(FENCE)) {
    if (!open) open = { fence, start: body.start + index };
    else if (fence.startsWith(open.fence) && rest.trim() === '') {
      blocks.push(span(open.start, body.start + index));
      open = undefined;
    }
  }
  return open ? [...blocks, span(open.start, body.end)] : blocks;
}

const isInCodeSpan = (text: string, offset: number) =>
  text.slice(lineAround(text, offset).start, offset).split(/`+/).length % 2 === 0;

export const isInCode = (document: ConfigDocument, offset: number): boolean =>
  isInCodeSpan(document.text, offset) || document.derive(codeBlocks).some((block) => touches(block, offset));

const INLINE_COMMAND = /(?<!\S)!`(?<line>[^`]+)`/g;
const COMMAND_BLOCK = /```![ \t]*\r?\n(?<line>[^]*?)```/g;

/** The commands that Claude Code runs before it sends the text. Neither a code block nor a comment hides one. */
export function inlineCommands(document: ConfigDocument): Match[] {
  return [
    ...matchesInBody(document, '!`', INLINE_COMMAND).filter((match) => !isInCodeSpan(document.text, match.span.start)),
    ...matchesInBody(document, '```!', COMMAND_BLOCK),
  ];
}
