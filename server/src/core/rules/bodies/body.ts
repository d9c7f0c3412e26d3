// What the rules about the Markdown of skills, commands and agents share.
import type { ConfigDocument } from '../../documents/document';
import { allMatches, matchesFrom } from '../../text/search';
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

/** Going by the fences alone is far cheaper than parsing the Markdown. */
function codeBlocks({ text, body }: ConfigDocument): Span[] {
  const blocks: Span[] = [];
  let open: { fence: string; start: number } | undefined;
  for (const { index, 1: fence = '', 2: rest = '' } of allMatches(slice(text, body), FENCE)) {
    if (!open) open = { fence, start: body.start + index };
    else if (fence.startsWith(open.fence) && rest.trim() === '') {
      blocks.push(span(open.start, body.start + index));
      open = undefined;
    }
  }
  return open ? [...blocks, span(open.start, body.end)] : blocks;
}

const CODE_SPAN = /(`+[^`\r\n]*)`*/g;

/** 1 at each offset that an odd number of runs of backticks precede in its line. */
function codeSpanMap({ text }: ConfigDocument): Uint8Array {
  const map = new Uint8Array(text.length + 1);
  for (const { index, 1: opened = '' } of allMatches(text, CODE_SPAN))
    map.fill(1, index + 1, index + opened.length + 1);
  return map;
}

const isInCodeSpan = (document: ConfigDocument, offset: number) => document.derive(codeSpanMap)[offset] === 1;

export const isInCode = (document: ConfigDocument, offset: number): boolean =>
  isInCodeSpan(document, offset) || document.derive(codeBlocks).some((block) => touches(block, offset));

const INLINE_COMMAND = /(?<!\S)!`(?<line>[^`]+)`/y;
const FENCE_MARK = '```';
const COMMAND_BLOCK = /(?<=```)![ \t]*\r?\n(?<line>[^]*?)```/y;

/** The commands that Claude Code runs before it sends the text. Neither a code block nor a comment hides one. */
export const inlineCommands = (document: ConfigDocument): readonly Match[] => document.derive(findInlineCommands);

function findInlineCommands(document: ConfigDocument): Match[] {
  if (!document.text.includes('!')) return [];
  const inline = matchesInBody(document, '!`', INLINE_COMMAND).filter(
    ({ span: at }) => !isInCodeSpan(document, at.start),
  );
  // Backticks are everywhere, so this looks for the mark after them.
  const blocks = matchesInBody(document, '!', COMMAND_BLOCK).map((match) => ({
    ...match,
    text: FENCE_MARK + match.text,
    span: span(match.span.start - FENCE_MARK.length, match.span.end),
  }));
  return [...inline, ...blocks];
}
