import type { Span, TextEdit } from '../text/span';

/** One tree for JSON and YAML. */
export type Node = ObjectNode | ArrayNode | StringNode | LiteralNode;

export interface ObjectNode {
  readonly kind: 'object';
  readonly span: Span;
  /** As written, repeated keys included. */
  readonly members: readonly Member[];
}

export interface Member {
  readonly key: StringNode;
  /** A value that is not written yet is a null with an empty span. */
  readonly value: Node;
}

export interface ArrayNode {
  readonly kind: 'array';
  readonly span: Span;
  readonly items: readonly Node[];
}

export interface StringNode {
  readonly kind: 'string';
  /** Includes the quotes. */
  readonly span: Span;
  readonly value: string;
  /** JSON strings are `double`. */
  readonly style: 'plain' | 'single' | 'double' | 'block';
}

interface LiteralNode {
  readonly kind: 'number' | 'boolean' | 'null';
  readonly span: Span;
  readonly value: number | boolean | null;
}

export interface SyntaxFault {
  readonly span: Span;
  /** A clause that names the cause, and the cure where that is not obvious. */
  readonly cause: string;
  readonly repair?: { readonly title: string; readonly edits: readonly TextEdit[] };
}

/** What a reader makes of a text. Readers never throw. */
export interface Syntax {
  /** The best guess, even when there are faults. */
  readonly root: Node | undefined;
  /** Any one of these makes Claude Code discard all of the data. */
  readonly faults: readonly SyntaxFault[];
  /** Whether the tree is what the author meant, so that it is worth checking further. */
  readonly intact: boolean;
}

/** Far beyond any real configuration, and well within the stack. */
export const MAX_DEPTH = 200;

/** Stops a reader at input that it will not follow further. */
export class PastLimit extends Error {
  constructor(
    readonly span: Span,
    message: string,
  ) {
    super(message);
  }
}

export function checkDepth(depth: number, at: Span): void {
  if (depth > MAX_DEPTH) throw new PastLimit(at, `it is nested more than ${MAX_DEPTH} levels deep`);
}

/** Far beyond any real configuration, and few enough for a heap of 512 MB even when all are wrong. */
export const MAX_VALUES = 100_000;

export function checkCount(values: number, at: Span): void {
  if (values > MAX_VALUES) throw new PastLimit(at, `it holds more than ${MAX_VALUES.toLocaleString('en')} values`);
}

export function valueOf(node: Node): unknown {
  switch (node.kind) {
    case 'object':
      return Object.fromEntries(node.members.map(({ key, value }) => [key.value, valueOf(value)]));
    case 'array':
      return node.items.map(valueOf);
    default:
      return node.value;
  }
}

/** Of repeated keys, the last counts. */
export const memberOf = (node: Node | undefined, key: string): Member | undefined =>
  node?.kind === 'object' ? node.members.findLast((member) => member.key.value === key) : undefined;
