import type { MarkdownConfig, MarkdownParser } from '@lezer/markdown';
import { once } from '#schemas/facts';
import { withoutLoneCr } from '../text/lines';
import { slice, span, type Span } from '../text/span';
import { MAX_DEPTH } from './tree';

type MarkdownNode = ReturnType<MarkdownParser['parse']>['topNode'];

/** Nearly every file ends before this offset. */
const EXACT_UNTIL = 40_000;
const MAX_PARAGRAPH = 2000;
const MAX_LINE = 6000;

const endsInHugeLine = (start: number, end: number) => end > Math.max(EXACT_UNTIL, start + MAX_PARAGRAPH) + MAX_LINE;

/**
 * Unclosed markup costs the parser the square of a paragraph's length. So past `EXACT_UNTIL` a long paragraph is cut up,
 * which may part a code span from its end, and one with a huge line is plain text.
 */
const LINEAR: MarkdownConfig = {
  // Hard breaks mean nothing here, and are as costly in a run of spaces.
  remove: ['HardBreak'],
  parseBlock: [
    {
      name: 'LongParagraph',
      endLeaf: ({ lineStart }, _line, { content }) => lineStart > EXACT_UNTIL && content.length > MAX_PARAGRAPH,
    },
  ],
  parseInline: [
    {
      name: 'PlainText',
      before: 'Escape',
      // Inline markup matters only around an `@`.
      parse: ({ offset, end, text }, _next, at) =>
        at === offset && (endsInHugeLine(offset, end) || !text.includes('@')) ? end : -1,
    },
  ],
};

/** Loaded on first use, which most runs never make. */
const parser = once((): MarkdownParser => require('@lezer/markdown').parser.configure(LINEAR));
const treeOf = (markdown: string): MarkdownNode => parser().parse(withoutLoneCr(markdown)).topNode;

/** An `@path` in a memory file. */
export interface Import {
  /** Without the `@`, a `#fragment`, closing punctuation and escapes. */
  readonly path: string;
  /** Of the `@` and the path. */
  readonly span: Span;
}

const CANDIDATE = /(?<![\p{L}\p{N}])@[\w./~-]/u;
const MENTION = /(?<!\S)@((?:[^\s\\]|\\ )+)/g;
const PATH_START = /^(?:[\w.-]|~\/|\/.)/;
/** After any other extension, punctuation is part of the path. */
const CLOSING_PUNCTUATION = /(?<=\.md)[.,:;?!)\]}]+$/i;
const COMMENT = /<!--[^]*?(?:-->|$)/g;
const PROSE_HOLDERS = /^(?:Paragraph|(?:ATX|Setext)Heading\d|Emphasis|StrongEmphasis|Link)$/;
const BLOCK_HOLDERS = /^(?:Document|Blockquote|BulletList|OrderedList|ListItem)$/;

/** The imports that Claude Code finds in `body`, in the order of the text. */
export function importsIn(text: string, body: Span): Import[] {
  const markdown = slice(text, body);
  if (!CANDIDATE.test(markdown)) return [];
  const byStart = new Map<number, Import>();
  for (const run of proseOf(treeOf(markdown), markdown)) {
    for (const { index, 1: mention = '' } of slice(markdown, run).matchAll(MENTION)) {
      const path = mention.replace(/#.*/, '').replace(CLOSING_PUNCTUATION, '');
      const start = body.start + run.start + index;
      if (!PATH_START.test(path) || byStart.has(start)) continue;
      byStart.set(start, { path: path.replaceAll('\\ ', ' '), span: span(start, start + 1 + path.length) });
    }
  }
  return [...byStart.values()].toSorted((a, b) => a.span.start - b.span.start);
}

/** `(@a.md)` and `See:@a.md`; `@"a b.md"`; `@import a.md` */
const NEAR_IMPORT =
  /(?<=[("':])@([\w./-]{1,200}\.md)\b|(?<!\S)@(?:["']([^"'\n]{1,200})["']|(?:import|include):? ["']?([\w./-]{1,200}\.\w+)["']?)/g;

/** What reads like an import to a person, and not to Claude Code. */
export function nearImportsIn(text: string, body: Span): Import[] {
  const markdown = slice(text, body);
  const matches = [...markdown.matchAll(NEAR_IMPORT)];
  if (matches.length === 0) return [];
  const tree = treeOf(markdown);
  return matches
    .filter(({ index }) => /^(?:Paragraph|Emphasis|StrongEmphasis)$/.test(tree.resolve(index, 1).name))
    .map(({ index, 0: written, 1: glued, 2: quoted, 3: afterKeyword }) => ({
      path: glued ?? quoted ?? afterKeyword ?? '',
      span: span(body.start + index, body.start + index + written.length),
    }));
}

/** The stretches of text between markup, each of which Claude Code searches by itself. */
function proseOf(node: MarkdownNode, markdown: string, depth = 0): Span[] {
  if (depth > MAX_DEPTH) return [];
  const whole = span(node.from, node.to);
  if (node.name === 'CommentBlock') return between(whole, commentsIn(markdown, whole));
  const isProse = PROSE_HOLDERS.test(node.name);
  if (!isProse && !BLOCK_HOLDERS.test(node.name)) return [];
  const markup = childrenOf(node).filter((child) => !isPlainText(child));
  const inner = markup.flatMap((child) => proseOf(child, markdown, depth + 1));
  if (!isProse) return inner;
  const gaps = markup.map(({ from, to }) => span(from, to));
  const own =
    node.name === 'Link' ? between(whole, gaps).filter(({ start }) => start < labelEnd(node)) : between(whole, gaps);
  // In a list item it also searches the text as written, code spans and comments included.
  return [...inner, ...own, ...(node.parent?.name === 'ListItem' ? [whole] : [])];
}

const labelEnd = (link: MarkdownNode): number => link.getChildren('LinkMark')[1]?.from ?? link.to;

/** The parser takes any brackets for a link. */
const isPlainText = (node: MarkdownNode): boolean =>
  node.name === 'Entity' || (node.name === 'Link' && childrenOf(node).length === 2);

function childrenOf(node: MarkdownNode): MarkdownNode[] {
  const children: MarkdownNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

const commentsIn = (text: string, part: Span): Span[] =>
  [...slice(text, part).matchAll(COMMENT)].map(({ index, 0: { length } }) =>
    span(part.start + index, part.start + index + length),
  );

/** What is left of `whole` around `gaps`, which are in order. */
const between = (whole: Span, gaps: readonly Span[]): Span[] =>
  [...gaps, span(whole.end)]
    .map(({ start }, index) => span(gaps[index - 1]?.end ?? whole.start, start))
    .filter(({ start, end }) => start < end);

/** The body as Claude Code sends it: without the comments that stand as blocks of their own. */
export function withoutComments(text: string, body: Span): string {
  const markdown = slice(text, body);
  if (!markdown.includes('<!--')) return markdown;
  const comments = treeOf(markdown)
    .getChildren('CommentBlock')
    .flatMap(({ from, to }) => commentsIn(markdown, span(from, to)))
    .filter((comment) => slice(markdown, comment).endsWith('-->'));
  return between(span(0, markdown.length), comments)
    .map((part) => slice(markdown, part))
    .join('');
}

export interface Heading {
  readonly level: number;
  readonly title: string;
  readonly span: Span;
}

export function headingsIn(text: string, body: Span): Heading[] {
  const markdown = slice(text, body);
  const headings: Heading[] = [];
  for (let node = treeOf(markdown).firstChild; node; node = node.nextSibling) {
    const level = /^(?:ATX|Setext)Heading(\d)$/.exec(node.name)?.[1];
    if (!level) continue;
    const title = markdown.slice(node.from, node.to).replaceAll(/^#+|\s#+\s*$|[\r\n].*/gs, '');
    headings.push({ level: Number(level), title, span: span(body.start + node.from, body.start + node.to) });
  }
  return headings;
}
