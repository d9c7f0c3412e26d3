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
/** A key, the rest of its line, the indented lines or list items below it, then blank lines and comments. */
const ENTRY =
  /([A-Za-z][\w-]{0,99}):(?: +(\S(?:[^\r\n]*\S)?))? *\r?\n((?:(?:\r?\n)*(?: +\S|- )[^\r\n]*\r?\n)*)(?:(?:#[^\r\n]*)?\r?\n)*/dy;
const ITEM = /( *)- +(\S(?:[^\r\n]*\S)?) *\r?\n/dy;
const FLOW_ITEM = / *("[^"\\]*"|'[^']*'|[^\s,:[\]{}"'](?:[^,:[\]{}]*[^\s,:[\]{}])?) *(?:,|(?=\]$))/dy;
const NOT_PLAIN_TEXT = /^[-?:,[\]{}#&*!|>'"%@`+.~\d]|: |:$| #|^(?:true|false|null)$/i;

/** Undefined when the YAML is not simple, whether or not it is valid. */
export function readSimpleYaml(yaml: string, source: string, toSpan: SpanOf): Node | undefined {
  const origin = { source, spanOf: toSpan };
  if (yaml === '' || UNUSUAL.test(yaml)) return undefined;
  const members: Member[] = [];
  for (ENTRY.lastIndex = 0; ENTRY.lastIndex < yaml.length;) {
    const entry = ENTRY.exec(yaml);
    const key = entry?.[1] && scalar(entry[1], entry.index, origin);
    const value = entry && readValue(entry, origin);
    if (!key || key.kind !== 'string' || !value) return undefined;
    members.push({ key, value });
  }
  return { kind: 'object', span: span(origin.spanOf(0, 0).start, members.at(-1)?.value.span.end), members };
}

function readValue({ 2: inline, 3: below = '', indices }: RegExpExecArray, origin: Origin): Node | undefined {
  const [inlineStart = 0, belowStart = 0] = [indices?.[2]?.[0], indices?.[3]?.[0]];
  if (inline === undefined) return list(below, belowStart, origin);
  if (below !== '') return block(inline, below, origin.spanOf(inlineStart, belowStart + below.trimEnd().length));
  return inline.startsWith('[') ? flowList(inline, inlineStart, origin) : scalar(inline, inlineStart, origin);
}

function scalar(text: string, start: number, origin: Origin): Node | undefined {
  const at = origin.spanOf(start, start + text.length);
  const string = (value: string, style: StringNode['style']) => stringNode(value, at, style, origin.source);
  if (!NOT_PLAIN_TEXT.test(text) || /^\d+\.\d+\.\d+$/.test(text)) return string(text, 'plain');
  if (text === 'true' || text === 'false') return { kind: 'boolean', span: at, value: text === 'true' };
  if (/^'[^']*'$/.test(text)) return string(text.slice(1, -1), 'single');
  return /^"(?:[^"\\]|\\["\\n])*"$/.test(text) ? string(JSON.parse(text), 'double') : undefined;
}

/** A value that only the repair put in quotes stands in the file as it is. */
export function stringNode(value: string, at: Span, style: StringNode['style'], source: string): StringNode {
  const isVerbatim = style === 'plain' || (at.end - at.start === value.length && source.startsWith(value, at.start));
  return { kind: 'string', span: at, value, style: isVerbatim ? 'plain' : style };
}

function list(lines: string, start: number, origin: Origin): Node | undefined {
  const indentation = lines.indexOf('-');
  const items: Node[] = [];
  for (ITEM.lastIndex = 0; ITEM.lastIndex < lines.length;) {
    const match = ITEM.exec(lines);
    const item =
      match?.[1]?.length === indentation && scalar(match[2] ?? '', start + (match.indices?.[2]?.[0] ?? 0), origin);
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
    const item = match?.[1] && scalar(match[1], start + (match.indices?.[1]?.[0] ?? 0), origin);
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
  if (!/^[|>]-?$/.test(header) || indentation === '' || !lines.every(fits)) return undefined;
  const text = lines.map((line) => line.slice(indentation.length)).join(isLiteral ? '\n' : ' ');
  return { kind: 'string', span: at, value: header.endsWith('-') ? text : `${text}\n`, style: 'block' };
}

/** Whether a line is of one of the two kinds that people write most often and that YAML never takes. */
export const isSurelyInvalid = (yaml: string): boolean =>
  /^[A-Za-z]/.test(yaml) &&
  /(?:^|\n)[A-Za-z][\w-]*: +(?:[A-Za-z](?:(?![ \t]#)[^\r\n:]|:(?![ \t]))*: |\[[^\]["'#\r\n]*\] +\[)/.test(yaml);
