import type { Pair, Scalar, YAMLError } from 'yaml';
import { once } from '#schemas/facts';
import { span, type Span } from '../text/span';
import { stringNode, type SpanOf } from './simple-yaml';
import { checkCount, checkDepth, MAX_VALUES, PastLimit, type Member, type Node, type StringNode } from './tree';

/** Loaded on first use, which a project with simple frontmatter never makes. */
export const yamlPackage = once((): typeof import('yaml') => require('yaml'));

export interface YamlError {
  readonly code: YAMLError['code'];
  readonly span: Span;
  readonly message: string;
}

export interface YamlResult {
  readonly root: Node | undefined;
  /** The first one; the rest are mostly its echo. */
  readonly error: YamlError | undefined;
}

const STYLES: Readonly<Record<Scalar.Type, StringNode['style']>> = {
  PLAIN: 'plain',
  QUOTE_SINGLE: 'single',
  QUOTE_DOUBLE: 'double',
  BLOCK_FOLDED: 'block',
  BLOCK_LITERAL: 'block',
};

/** Each level and each entry takes one of these marks, so a text with few is within the limits. */
const STRUCTURE_MARK = /[[{?:,-]/g;
const SAFE_MARKS = 300;
const ENTRY_MARKS = new Set(['-', '?', ':', ',']);
/** The parser's stack also holds the document and the value being read. */
const STACK_OVERHEAD = 3;

/** The library recurses until the stack is full, and V8 aborts the process if it has to compile a regex just then. */
function checkLimits(yaml: string, toSpan: SpanOf): void {
  const { Lexer, Parser } = yamlPackage();
  const parser = new Parser();
  let entries = 0;
  for (const lexeme of new Lexer().lex(yaml)) {
    const { offset } = parser;
    if (ENTRY_MARKS.has(lexeme)) checkCount(++entries, toSpan(offset, offset));
    Array.from(parser.next(lexeme));
    checkDepth(parser.stack.length - STACK_OVERHEAD, toSpan(offset, offset));
  }
}

/** Reads any YAML. Throws `PastLimit`. */
export function readFullYaml(yaml: string, source: string, toSpan: SpanOf): YamlResult {
  const { isAlias, isMap, isScalar, isSeq, parseDocument } = yamlPackage();
  if ((yaml.match(STRUCTURE_MARK)?.length ?? 0) > SAFE_MARKS) checkLimits(yaml, toSpan);
  const document = parseDocument(yaml, { uniqueKeys: false, prettyErrors: false, resolveKnownTags: false });
  const spanOf = (start: number, end: number) => {
    // A block's range runs on over the line breaks after it.
    while (end > start && /\s/.test(yaml[end - 1] ?? '')) end--;
    return toSpan(start, end);
  };
  // Claude Code's parser lets a plain value start with a comma.
  const first = document.errors.find(({ code, pos }) => code !== 'BAD_SCALAR_START' || yaml[pos[0]] !== ',');
  let error = first && { code: first.code, message: first.message, span: spanOf(...first.pos) };
  const nul = yaml.indexOf('\0');
  if (nul >= 0) error ??= { code: 'UNEXPECTED_TOKEN', message: 'Unexpected NUL character', span: toSpan(nul, nul + 1) };
  const anchors = new Map<string, { readonly node: Node; readonly size: number }>();
  let values = 0;

  function convert(item: unknown, depth: number, fallback: Span): Node {
    if (!isScalar(item) && !isMap(item) && !isSeq(item) && !isAlias(item)) {
      return { kind: 'null', span: fallback, value: null };
    }
    const at = item.range ? spanOf(item.range[0], item.range[1]) : fallback;
    checkDepth(depth, at);
    if (isAlias(item)) return follow(item.source, at);
    const before = values++;
    let node: Node;
    if (isScalar(item)) node = scalar(item, at, source);
    else if (isMap(item))
      node = { kind: 'object', span: at, members: merged(item.items.map((pair) => member(pair, depth, at))) };
    else node = { kind: 'array', span: at, items: item.items.map((each) => convert(each, depth + 1, at)) };
    if (item.anchor) anchors.set(item.anchor, { node, size: values - before });
    return node;
  }

  function follow(name: string, at: Span): Node {
    const anchor = anchors.get(name);
    if (!anchor) error ??= { code: 'BAD_ALIAS', message: 'Unresolved alias', span: at };
    // Aliases can name each other so that a few lines stand for billions of values.
    values += anchor?.size ?? 0;
    if (values > MAX_VALUES)
      throw new PastLimit(at, `its aliases expand to more than ${MAX_VALUES.toLocaleString('en')} values`);
    return anchor?.node ?? { kind: 'null', span: at, value: null };
  }

  function member(pair: Pair, depth: number, parent: Span): Member {
    const key = asKey(convert(pair.key, depth + 1, span(parent.start)), source);
    return { key, value: convert(pair.value, depth + 1, span(key.span.end)) };
  }

  const root = document.contents ? convert(document.contents, 0, spanOf(0, 0)) : undefined;
  return { root, error };
}

function scalar({ value, type = 'PLAIN' }: Scalar, at: Span, source: string): Node {
  if (typeof value === 'number') return { kind: 'number', span: at, value };
  if (typeof value === 'boolean') return { kind: 'boolean', span: at, value };
  if (typeof value !== 'string') return { kind: 'null', span: at, value: null };
  return stringNode(value, at, STYLES[type], source);
}

const asKey = (node: Node, source: string): StringNode =>
  node.kind === 'string'
    ? node
    : { kind: 'string', span: node.span, value: source.slice(node.span.start, node.span.end), style: 'plain' };

/** Spreads `<<: *anchor`, under the mapping's own keys. */
function merged(members: Member[]): Member[] {
  const merge = members.find(({ key }) => key.value === '<<');
  if (merge?.value.kind !== 'object') return members;
  const own = members.filter((member) => member !== merge);
  const ownKeys = new Set(own.map(({ key }) => key.value));
  return [...merge.value.members.filter(({ key }) => !ownKeys.has(key.value)), ...own];
}
