import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { lineAround } from '../text/lines';
import { span, type Span } from '../text/span';
import { checkCount, checkDepth, type Member, type Node, type StringNode, type Syntax, type SyntaxFault } from './tree';

/** Comments are the only fault that can come without a value, and so without limit. */
const MAX_FAULTS = 10_000;

/**
 * Reads strict JSON, as Claude Code does. An empty text has no root and no fault. Throws `PastLimit`.
 * An object or a list is left empty where `isNeeded` refuses the keys that lead to it.
 */
export function readJson(source: string, isNeeded?: KeyFilter): Syntax {
  const text = source.replace(/^\uFEFF/, ' ');
  const builder = new TreeBuilder(isNeeded);
  const faults: SyntaxFault[] = [];
  let intact = true;
  let pendingComma: number | undefined;
  let previousEnd = 0;

  const onToken =
    <Rest extends unknown[]>(act: (at: Span, ...rest: Rest) => void) =>
    (offset: number, length: number, ...rest: Rest) => {
      act(span(offset, offset + length), ...rest);
      pendingComma = undefined;
      previousEnd = offset + length;
    };
  const onEnd = onToken((at) => {
    if (pendingComma !== undefined && intact) faults.push(trailingComma(pendingComma));
    builder.close(at);
  });
  const onLiteral = onToken((at, value: Literal) => builder.add(literal(value, at)));
  const onKey = onToken((at, value: string) => builder.addKey({ kind: 'string', span: at, value, style: 'double' }));

  visit(
    text,
    {
      onObjectBegin: onToken((at) => builder.open('object', at)),
      onArrayBegin: onToken((at) => builder.open('array', at)),
      onObjectEnd: onEnd,
      onArrayEnd: onEnd,
      onObjectProperty: (key, offset, length) => onKey(offset, length, key),
      onLiteralValue: (value, offset, length) => onLiteral(offset, length, value),
      onSeparator(separator, offset) {
        pendingComma = separator === ',' ? offset : undefined;
      },
      onComment(offset, length) {
        if (faults.length < MAX_FAULTS) faults.push(comment(text, span(offset, offset + length)));
      },
      onError(code, offset, length) {
        // What follows the first error is mostly its echo.
        if (intact) faults.push(parseError(text, code, span(offset, offset + length), previousEnd));
        intact = false;
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return { root: builder.finish(text.length), faults, intact };
}

export type KeyFilter = (keys: readonly (string | undefined)[]) => boolean;

type Literal = string | number | boolean | null;

function literal(value: Literal, at: Span): Node {
  if (typeof value === 'string') return { kind: 'string', span: at, value, style: 'double' };
  if (value === null) return { kind: 'null', span: at, value };
  return { kind: typeof value === 'number' ? 'number' : 'boolean', span: at, value };
}

interface OpenNode {
  readonly kind: 'object' | 'array';
  readonly start: number;
  readonly members: Member[];
  readonly items: Node[];
}

class TreeBuilder {
  readonly #open: OpenNode[] = [];
  #root: Node | undefined;
  /** The depth of the open node that stays empty. */
  #emptyAt = Infinity;
  #values = 0;

  constructor(private readonly isNeeded?: KeyFilter) {}

  open(kind: OpenNode['kind'], at: Span): void {
    checkDepth(this.#open.length, at);
    if (this.#emptyAt === Infinity && this.isNeeded?.(this.#keys()) === false) this.#emptyAt = this.#open.length;
    this.#open.push({ kind, start: at.start, members: [], items: [] });
  }

  close({ end }: Span): void {
    const node = this.#open.pop();
    if (this.#open.length === this.#emptyAt) this.#emptyAt = Infinity;
    if (node?.kind === 'object') this.add({ kind: 'object', span: span(node.start, end), members: node.members });
    else if (node) this.add({ kind: 'array', span: span(node.start, end), items: node.items });
  }

  #keys(): (string | undefined)[] {
    return this.#open.map(({ members }) => members.at(-1)?.key.value);
  }

  addKey(key: StringNode): void {
    if (this.#emptyAt < Infinity) return;
    this.#open.at(-1)?.members.push({ key, value: literal(null, span(key.span.end)) });
  }

  add(value: Node): void {
    if (this.#emptyAt < Infinity) return;
    checkCount(++this.#values, value.span);
    const parent = this.#open.at(-1);
    const unfinished = parent?.members.pop();
    if (unfinished) parent?.members.push({ key: unfinished.key, value });
    else if (parent) parent.items.push(value);
    else this.#root ??= value;
  }

  finish(end: number): Node | undefined {
    while (this.#open.length > 0) this.close(span(end));
    return this.#root;
  }
}

const trailingComma = (offset: number): SyntaxFault => ({
  span: span(offset, offset + 1),
  cause: 'JSON allows no comma after the last entry',
  repair: { title: 'Remove the comma', edits: [{ span: span(offset, offset + 1), text: '' }] },
});

function comment(text: string, at: Span): SyntaxFault {
  // Take the white space before the comment too, and with it the line when the comment had one to itself.
  let start = at.start;
  while (/[ \t]/.test(text[start - 1] ?? '')) start--;
  if (/[\r\n]/.test(text[at.end] ?? '\n') && text[start - 1] === '\n') start -= text[start - 2] === '\r' ? 2 : 1;
  return {
    span: at,
    cause: 'JSON allows no comments',
    repair: { title: 'Remove the comment', edits: [{ span: span(start, at.end), text: '' }] },
  };
}

const CAUSES: Readonly<Partial<Record<ReturnType<typeof printParseErrorCode>, string>>> = {
  InvalidNumberFormat: 'this is not a JSON number',
  UnexpectedEndOfNumber: 'this is not a JSON number',
  PropertyNameExpected: 'a key in double quotes must come here',
  ValueExpected: 'a value must come here',
  ColonExpected: 'a colon must follow the key',
  CloseBraceExpected: 'a `}` is missing',
  CloseBracketExpected: 'a `]` is missing',
  EndOfFileExpected: 'nothing may follow the top-level value',
  UnexpectedEndOfComment: 'JSON allows no comments',
  UnexpectedEndOfString: 'this string is not closed on its line',
  InvalidUnicode: '`\\u` must be followed by four hex digits; write a backslash as `\\\\`',
  InvalidEscapeCharacter: 'this string has an escape that JSON does not know; write a backslash as `\\\\`',
  InvalidCharacter: 'this string holds a tab or another control character; write it as an escape, such as `\\t`',
};

function parseError(text: string, code: ParseErrorCode, at: Span, previousEnd: number): SyntaxFault {
  const name = printParseErrorCode(code);
  const lastToken = span(Math.max(0, previousEnd - 1), previousEnd);
  if (name === 'CommaExpected') {
    const repair = { title: 'Add the comma', edits: [{ span: span(previousEnd), text: ',' }] };
    return { span: span(lastToken.start, at.end), cause: 'a comma is missing between these entries', repair };
  }
  const cause = CAUSES[name] ?? strayCause(text[at.start] ?? '');
  return {
    span: at.start === at.end ? lastToken : span(at.start, Math.min(at.end, lineAround(text, at.start).end)),
    cause,
  };
}

function strayCause(character: string): string {
  if (/['‘’“”]/.test(character)) return 'JSON strings take straight double quotes';
  if (character === '#') return 'JSON allows no comments';
  if (/[\s\p{Cf}]/u.test(character)) {
    const codePoint = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `JSON does not take the invisible character U+${codePoint} as white space`;
  }
  return 'this is not JSON; keys and text go in double quotes';
}
