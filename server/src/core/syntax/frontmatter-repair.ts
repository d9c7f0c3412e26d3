import { allMatches } from '../text/search';
import { span, type Span, type TextEdit } from '../text/span';
import { isSurelyInvalid } from './simple-yaml';
import { memberOf } from './tree';
import { readYaml, type ToSource } from './yaml';

// When frontmatter is not YAML, Claude Code rewrites it in these two ways and tries again.

/** Spaces for the tabs at the start of each line. */
export const untabbing = (yaml: string): TextEdit[] =>
  allMatches(yaml, /^\t+/gm).map(({ index, 0: tabs }) => ({
    span: span(index, index + tabs.length),
    text: '  '.repeat(tabs.length),
  }));

export interface Quoting extends TextEdit {
  readonly key: string;
  readonly value: string;
}

const ENTRY = /^([A-Za-z_-]+):[ \t]+([^ \t\r\n][^\r\n]*)/gm;
const SPECIAL = /[{}[\]*&#!|>%@`]|: /;

/** Quotes around each top-level value that holds a character which means something in YAML. */
export function quoting(yaml: string): Quoting[] {
  return allMatches(yaml, ENTRY).flatMap(({ index, 0: line, 1: key = '', 2: value = '' }) => {
    if (!SPECIAL.test(value) || isQuoted(value) || isList(value)) return [];
    return [{ key, value, span: span(index + line.length - value.length, index + line.length), text: quote(value) }];
  });
}

export const quote = (value: string): string => `"${value.replaceAll(/["\\]/g, '\\$&')}"`;

const isQuoted = (value: string) => /^(["']).*\1$/s.test(value) || (/^["']/.test(value) && reads(value, 'string'));

const isList = (value: string) => value.startsWith('[') && reads(value, 'array');

function reads(value: string, kind: 'string' | 'array'): boolean {
  const line = `key: ${value}\n`;
  const result = isSurelyInvalid(line) ? undefined : readYaml(line);
  return !result?.error && memberOf(result?.root, 'key')?.value.kind === kind;
}

/** With CRLF line ends, one such value stops Claude Code from quoting any. */
export const stopsCrlfRepair = ({ value }: Quoting): boolean =>
  /^["'>|&!#]|^\*[\w-]+(?:\s|$)|\s#/.test(value) ||
  (value.startsWith('[') && !value.endsWith(']')) ||
  (value.startsWith('{') && (!value.includes('}') || value.endsWith('}')));

/** Maps offsets in an edited text back to the text before `edits`, which starts at `base` in its file. */
export function beforeEdits(edits: readonly TextEdit[], base: number): ToSource {
  if (edits.length === 0) return (offset) => base + offset;
  const moves: { readonly from: Span; readonly to: Span }[] = [];
  let growth = 0;
  for (const { span: from, text } of edits.toSorted((a, b) => a.span.start - b.span.start)) {
    moves.push({ from, to: span(from.start + growth, from.start + growth + text.length) });
    growth += text.length - (from.end - from.start);
  }
  return (offset) => {
    const move = moves.findLast(({ to }) => to.start <= offset);
    if (!move) return base + offset;
    const { from, to } = move;
    return base + (offset >= to.end ? from.end + offset - to.end : Math.min(from.start + offset - to.start, from.end));
  };
}
