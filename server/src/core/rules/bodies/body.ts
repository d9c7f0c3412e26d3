// What the rules about the Markdown of skills, commands and agents share.
import type { ConfigDocument } from '../../documents/document';
import { lineAround } from '../../text/lines';
import { matchesFrom } from '../../text/search';
import { slice, span, touches, type Span } from '../../text/span';

export interface Match {
  readonly text: string;
  readonly groups: Readonly<Record<string, string | undefined>>;
  readonly span: Span;
}

export const matchesInBody = ({ text, body }: ConfigDocument, lead: string, pattern: RegExp): Match[] =>
  matchesFrom(text, body.start, lead, pattern).map(({ 0: found, index, groups = {} }) => ({
    text: found,
    groups,
    span: span(index, index + found.length),
  }));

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

const INLINE_COMMAND = /(?<!\S)!`(?<line>[^`]+)`/y;
const COMMAND_BLOCK = /```![ \t]*\r?\n(?<line>[^]*?)```/y;

/** The commands that Claude Code runs before it sends the text. Neither a code block nor a comment hides one. */
export function inlineCommands(document: ConfigDocument): Match[] {
  return [
    ...matchesInBody(document, '!`', INLINE_COMMAND).filter((match) => !isInCodeSpan(document.text, match.span.start)),
    ...(document.text.includes('!') ? matchesInBody(document, '```!', COMMAND_BLOCK) : []),
  ];
}
