// Most frontmatter is a few plain lines, which this reads many times faster than the `yaml` package, and without
// loading it. It gives up on anything else, and a property test holds it to the package's results.
import { span, type Span } from '../text/span';
import type { Member, Node, StringNode } from './tree';

/** Where a piece of the YAML stands in its file. */
export type SpanOf = (start: number, end: number) => Span;

interface Origin {
  /** The file, which may differ from the YAML by Claude Code's repair. */
  readonly source: string;
  readonly spanOf: SpanOf;
}

const UNUSUAL =
  /[^\n\r\x20-\x7E\u00A1-\u167F\u1681-\u1FFF\u200B-\u2027\u2030-\u205E\u2060-\u2FFF\u3001-\uFEFE\uFF00-\uFFFD]|\r(?!\n)/;
/** Indentation, a key, the rest of its line, the deeper lines or list items below it, then blank lines and comments. */
const ENTRY =
  /(( {0,8})([A-Za-z][\w-]{0,99}): *(?! ))((?<= )\S(?:[^\r\n]*\S)?)?( *\r?\n)((?:(?:\r?\n)*\2(?: +\S|- )[^\r\n]*\r?\n)*)(?:(?:#[^\r\n]*)?\r?\n)*/y;
const ITEM = /(( *)- +)(\S(?:[^\r\n]*\S)?) *\r?\n/y;
const FLOW_ITEM = /( *)("[^"\\]*"|'[^']*'|[^\s,:[\]{}"'](?:[^,:[\]{}]*[^\s,:[\]{}])?) *(?:,|(?=\]$))/y;
const NOT_PLAIN_TEXT = /^[-?:,[\]{}#&*!|>'"%@`+.~\d]|: |:$| #|^(?:true|false|null)$/i;

/** Undefined when the YAML is not simple, whether or not it is valid. */
export function readSimpleYaml(yaml: string, source: string, toSpan: SpanOf): Node | undefined {
  return yaml === '' || yaml.startsWith(' ') || UNUSUAL.test(yaml)
    ? undefined
    : mapping(yaml, 0, { source, spanOf: toSpan });
}

function mapping(lines: string, start: number, origin: Origin): Node | undefined {
  const indentation = lines.search(/\S/);
  const members: Member[] = [];
  for (let at = 0; at < lines.length;) {
    ENTRY.lastIndex = at;
    const entry = ENTRY.exec(lines);
    if (entry?.[2]?.length !== indentation) return undefined;
    const key = scalar(entry[3] ?? '', start + at + indentation, origin);
    const value = readValue(entry, start + at, origin);
    if (key?.kind !== 'string' || !value) return undefined;
    members.push({ key, value });
    at += entry[0].length;
  }
  return { kind: 'object', span: span(members[0]?.key.span.start ?? 0, members.at(-1)?.value.span.end), members };
}

function readValue(entry: RegExpExecArray, start: number, origin: Origin): Node | undefined {
  const { 1: head = '', 2: indentation = '', 4: inline = '', 5: lineEnd = '', 6: below = '' } = entry;
  const inlineStart = start + head.length;
  const belowStart = inlineStart + inline.length + lineEnd.length;
  if (inline === '') return (/^ *[A-Za-z]/.test(below) ? mapping : list)(below, belowStart, origin);
  if (below === '') return (inline.startsWith('[') ? flowList : scalar)(inline, inlineStart, origin);
  const at = origin.spanOf(inlineStart, belowStart + below.trimEnd().length);
  return below.startsWith(`${indentation} `) ? block(inline, below, at) : undefined;
}

function scalar(text: string, start: number, origin: Origin): Node | undefined {
  const at = origin.spanOf(start, start + text.length);
  if (!NOT_PLAIN_TEXT.test(text) || /^\d+\.\d+\.\d+$/.test(text)) return stringNode(text, at, 'plain', origin.source);
  if (text === 'true' || text === 'false') return { kind: 'boolean', span: at, value: text === 'true' };
  if (/^\d{1,9}(?:\.\d{1,6})?$/.test(text)) return { kind: 'number', span: at, value: Number(text) };
  if (/^'[^']*'$/.test(text)) return stringNode(text.slice(1, -1), at, 'single', origin.source);
  return /^"(?:[^"\\]|\\["\\n])*"$/.test(text) ? stringNode(JSON.parse(text), at, 'double', origin.source) : undefined;
}

/** A value that only the repair put in quotes stands in the file as it is. */
export function stringNode(value: string, at: Span, style: StringNode['style'], source: string): StringNode {
  const isVerbatim = style === 'plain' || (at.end - at.start === value.length && source.startsWith(value, at.start));
  return { kind: 'string', span: at, value, style: isVerbatim ? 'plain' : style };
}

/** The first group of the match is what leads up to the item. */
const itemIn = ({ index, 1: lead = '' }: RegExpExecArray, text = '', start: number, origin: Origin) =>
  scalar(text, start + index + lead.length, origin);

function list(lines: string, start: number, origin: Origin): Node | undefined {
  const indentation = lines.indexOf('-');
  const items: Node[] = [];
  for (ITEM.lastIndex = 0; ITEM.lastIndex < lines.length;) {
    const match = ITEM.exec(lines);
    const item = match?.[2]?.length === indentation && itemIn(match, match[3], start, origin);
    if (!item) return undefined;
    items.push(item);
  }
  return items.length > 0
    ? { kind: 'array', span: origin.spanOf(start + indentation, start + lines.trimEnd().length), items }
    : undefined;
}

function flowList(text: string, start: number, origin: Origin): Node | undefined {
  const items: Node[] = [];
  for (FLOW_ITEM.lastIndex = 1; FLOW_ITEM.lastIndex < text.length - 1;) {
    const match = FLOW_ITEM.exec(text);
    const item = match && itemIn(match, match[2], start, origin);
    if (!item) return undefined;
    items.push(item);
  }
  return text.endsWith(']') ? { kind: 'array', span: origin.spanOf(start, start + text.length), items } : undefined;
}

/** `|` over any lines, or `>` over lines that are all indented alike. */
function block(header: string, below: string, at: Span): Node | undefined {
  const indentation = /^ */.exec(below)?.[0] ?? '';
  const isLiteral = header.startsWith('|');
  const lines = below.split(/\r?\n/).slice(0, -1);
  const fits = (line: string) =>
    isLiteral ? line === '' || line.startsWith(indentation) : line.search(/\S/) === indentation.length;
  if (!/^[|>]-?$/.test(header) || !lines.every(fits)) return undefined;
  const text = lines.map((line) => line.slice(indentation.length)).join(isLiteral ? '\n' : ' ');
  return { kind: 'string', span: at, value: header.endsWith('-') ? text : `${text}\n`, style: 'block' };
}

/** Whether a line is of one of the two kinds that people write most often and that YAML never takes. */
export const isSurelyInvalid = (yaml: string): boolean =>
  /^[A-Za-z]/.test(yaml) &&
  /(?:^|\n)[A-Za-z][\w-]*: +(?:[A-Za-z][^\r\n:#]*(?:(?::(?![ \t])|(?<![ \t])#)[^\r\n:#]*)*: |\[[^\]["'#\r\n]*\] +\[)/.test(
    yaml,
  );
