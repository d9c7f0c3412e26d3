// The one adapter over `unbash`: a line becomes a flat list of the simple commands in it, however deeply they nest.
import { forEachChild, parse } from 'unbash';
import type { Assignment, Command, ParsedScript, Redirection, SyntaxNode, Word, WordPart } from 'unbash';

import { span, type Span } from '../text/span';

export interface Expansion {
  /** `here-text` is `$(cat <<'EOF' … EOF)`, which stands for fixed text. */
  readonly kind: 'variable' | 'substitution' | 'here-text' | 'arithmetic' | 'other';
  readonly text: string;
  /** If it stands in double quotes, the other text and the variables that share them. */
  readonly quotedWith?: { readonly literal: string; readonly variables: ReadonlySet<string> };
  /** The text that a `here-text` stands for. */
  readonly value?: string;
  /** Whether a substitution joins commands with `|` or `;`. */
  readonly pipesOrLists?: boolean;
}

export interface ShellWord {
  readonly text: string;
  /** Without quotes and escapes. Expansions stay as written. */
  readonly value: string;
  /** The value without its expansions. */
  readonly literal: string;
  /** The characters that neither quotes nor a backslash protect, expansions aside. */
  readonly bare: string;
  readonly hasGlob: boolean;
  readonly expansions: readonly Expansion[];
}

export interface ShellRedirect {
  readonly operator: string;
  /** For a here-document, its marker. */
  readonly target: ShellWord;
  /** Whether it follows a word with no space between. */
  readonly attached: boolean;
}

export interface ShellCommand {
  /** In the line, unless the command stands between backticks that hold escapes. */
  readonly span: Span;
  /** Assignments and words as written, without redirections. */
  readonly text: string;
  /** The `NAME=value` words in front. */
  readonly assignments: readonly ShellWord[];
  /** The keyword `time` counts as the first word of the command that follows it. */
  readonly words: readonly ShellWord[];
  readonly redirects: readonly ShellRedirect[];
  /** The substitution that holds it, if one does. */
  readonly within?: 'quoted' | 'unquoted';
}

export type Construct =
  | 'fault'
  | 'group'
  | 'background'
  | 'case'
  | 'function'
  | 'for'
  | 'redirected-block'
  | 'words-after-redirect'
  | 'text-after-here-document'
  | 'expanding-here-document'
  | 'other';

export interface ShellLine {
  readonly text: string;
  /** In the order in which they start. */
  readonly commands: readonly ShellCommand[];
  readonly constructs: ReadonlySet<Construct>;
}

interface Reader {
  readonly source: string;
  readonly within?: ShellCommand['within'];
  readonly commands: ShellCommand[];
  readonly constructs: Set<Construct>;
}

const CONSTRUCTS: Partial<Record<SyntaxNode['type'], Construct>> = {
  Subshell: 'group',
  BraceGroup: 'group',
  Case: 'case',
  Function: 'function',
  For: 'for',
  Redirected: 'redirected-block',
  ArithmeticCommand: 'other',
  ArithmeticFor: 'other',
  Select: 'other',
  Coproc: 'other',
};

export function parseShell(text: string): ShellLine {
  const reader: Reader = { source: text, commands: [], constructs: new Set() };

  try {
    visit(parse(text), reader);
  } catch (error) {
    // Thousands of nested substitutions exhaust the stack.
    if (!(error instanceof RangeError)) throw error;
    reader.constructs.add('fault');
  }
  return { text, commands: reader.commands, constructs: reader.constructs };
}

/** A word that has no quotes or expansions. */
export const plainWord = (text: string): ShellWord => ({
  text,
  value: text,
  literal: text,
  bare: text,
  hasGlob: false,
  expansions: [],
});

function visit(node: SyntaxNode, outer: Reader, parent?: SyntaxNode): void {
  const reader = readerInside(node, outer, parent);
  for (const construct of constructsOf(node, reader)) reader.constructs.add(construct);
  if (node.type === 'Command') reader.commands.push(readCommand(node, reader, parent));
  if (node.type === 'TestCommand') reader.commands.push(readTest(span(node.pos, node.end), reader));
  if (!isHereText(node) && node.type !== 'Coproc') forEachChild(node, (child) => visit(child, reader, node));
}

function readerInside(node: SyntaxNode, reader: Reader, parent: SyntaxNode | undefined): Reader {
  if (node.type === 'Script') return { ...reader, source: node.source ?? reader.source };
  if (node.type !== 'CommandExpansion' && node.type !== 'ProcessSubstitution') return reader;
  return { ...reader, within: parent?.type === 'DoubleQuoted' ? 'quoted' : 'unquoted' };
}

function* constructsOf(node: SyntaxNode, { source, within }: Reader): Generator<Construct> {
  const construct = CONSTRUCTS[node.type];
  // A substitution is a subshell already, so another inside it changes nothing.
  if (construct && !(node.type === 'Subshell' && within === 'quoted')) yield construct;
  if (node.type === 'Script' && node.errors?.length) yield 'fault';
  if (node.type === 'Statement' && node.background) yield 'background';
  if (node.type === 'HereDoc' && !node.delimiter?.quoted) yield 'expanding-here-document';
  if (node.type === 'HereDoc' && source.slice(node.end, node.body.pos).trim()) yield 'text-after-here-document';
  if (node.type === 'Command') {
    const lastWord = node.args.at(-1) ?? node.name;
    if (lastWord && node.redirects.some(({ pos }) => pos < lastWord.pos)) yield 'words-after-redirect';
  }
}

function readCommand(node: Command, { source, within }: Reader, parent: SyntaxNode | undefined): ShellCommand {
  const leading = node.prefix.filter((each) => each.type === 'Assignment');
  const rest = node.name ? [node.name, ...node.args] : [];
  const isFirst = parent?.type === 'Pipeline' && parent.commands[0] === node;
  const time = isFirst ? parent.prefixes.find(({ type }) => type === 'Time') : undefined;
  const start = (time ?? leading[0] ?? rest[0] ?? node).pos;
  const keyword = time ? source.slice(time.pos, time.end).split(/\s+/).map(plainWord) : [];
  return {
    span: span(time?.pos ?? node.pos, node.end),
    text: source.slice(start, (rest.at(-1) ?? leading.at(-1))?.end ?? start),
    assignments: time ? [] : leading.map(readWord),
    words: [...keyword, ...(time ? [...leading, ...rest] : rest).map(readWord)],
    redirects: node.redirects.map((redirect) => readRedirect(redirect, source)),
    within,
  };
}

function readTest(range: Span, { source, within }: Reader): ShellCommand {
  const text = source.slice(range.start, range.end);
  return { span: range, text, assignments: [], words: text.split(/\s+/).map(plainWord), redirects: [], within };
}

function readRedirect(node: Redirection, source: string): ShellRedirect {
  const target =
    node.type === 'HereDoc' ? plainWord(node.delimiter?.value ?? '') : node.target && readWord(node.target);
  return { operator: node.operator, target: target ?? plainWord(''), attached: /\S/.test(source.charAt(node.pos - 1)) };
}

function readWord(node: Word | Assignment): ShellWord {
  if (node.type === 'Assignment') {
    const value = node.value.type === 'Word' ? readWord(node.value) : plainWord('');
    return { ...value, text: node.text, value: `${node.name}=${value.value}` };
  }
  const parts = node.parts ?? [{ type: 'Literal', pos: node.pos, end: node.end, text: node.text, value: node.value }];
  const unquoted = parts.filter(({ type }) => type === 'Literal' || type === 'Glob');
  return {
    text: node.text,
    value: node.value,
    literal: parts.map(literalOf).join(''),
    bare: unquoted.map(({ text }) => text.replaceAll(/\\./gs, '')).join(''),
    hasGlob: parts.some(({ type }) => type === 'Glob'),
    expansions: parts.flatMap((part) => expansionsOf(part)),
  };
}

function literalOf(part: WordPart): string {
  if (part.type === 'DoubleQuoted') return part.parts.map(literalOf).join('');
  return 'value' in part ? part.value : '';
}

function expansionsOf(part: WordPart, quotedWith?: Expansion['quotedWith']): Expansion[] {
  const { text } = part;
  switch (part.type) {
    case 'Literal':
    case 'Glob':
    case 'SingleQuoted':
      return [];
    case 'DoubleQuoted': {
      const variables = part.parts.flatMap((child) => (child.type === 'SimpleExpansion' ? child.text : []));
      const company = { literal: literalOf(part), variables: new Set(variables) };
      return part.parts.flatMap((child) => expansionsOf(child, company));
    }
    case 'SimpleExpansion':
      return [{ kind: 'variable', text, quotedWith }];
    case 'ArithmeticExpansion':
      return [{ kind: 'arithmetic', text, quotedWith }];
    case 'CommandExpansion': {
      const value = hereTextOf(part.script);
      const statements = part.script?.commands ?? [];
      const pipesOrLists = statements.some(holdsPipe) || (statements.length > 1 && text.includes(';'));
      return [
        value === undefined
          ? { kind: 'substitution', text, quotedWith, pipesOrLists }
          : { kind: 'here-text', text, quotedWith, value },
      ];
    }
    default:
      return [{ kind: 'other', text, quotedWith }];
  }
}

const isHereText = (node: SyntaxNode): boolean =>
  node.type === 'CommandExpansion' && hereTextOf(node.script) !== undefined;

function holdsPipe(node: SyntaxNode): boolean {
  if (node.type === 'Statement') return holdsPipe(node.command);
  return node.type === 'AndOr' ? node.commands.some(holdsPipe) : node.type === 'Pipeline' && node.commands.length > 1;
}

function onlyCommand(script: ParsedScript | undefined): Command | undefined {
  const command = script?.commands.length === 1 ? script.commands[0]?.command : undefined;
  return command?.type === 'Command' ? command : undefined;
}

function hereTextOf(script: ParsedScript | undefined): string | undefined {
  const command = onlyCommand(script);
  const [document, ...more] = command?.suffix ?? [];
  const isLoneCat = command?.name?.text === 'cat' && command.prefix.length === 0 && more.length === 0;
  return isLoneCat && document?.type === 'HereDoc' && document.operator === '<<' && document.delimiter?.quoted
    ? document.body.text.trimEnd()
    : undefined;
}
