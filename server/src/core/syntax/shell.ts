// With shell-word.ts, the one adapter over `unbash`: a line becomes a flat list of its simple commands, however nested.
import { forEachChild, parse } from 'unbash';
import type { Command, Redirection, SyntaxNode, TestCommand, Word } from 'unbash';
import { names } from '#schemas/catalog/names';
import { span, type Span } from '../text/span';
import { hereTextOf, plainWord, readWord, type ShellWord } from './shell-word';

export interface ShellRedirect {
  readonly operator: string;
  /** The number in front of the operator. */
  readonly descriptor?: number;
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
  | 'subshell'
  | 'brace-group'
  | 'background'
  | 'case'
  | 'function'
  | 'for'
  | 'redirected-block'
  | 'unusual-redirect'
  | 'text-after-redirect'
  | 'text-after-here-document'
  | 'expanding-here-document'
  | 'pipe-in-substitution'
  | 'semicolon-in-substitution'
  | 'other';

export interface ShellLine {
  readonly text: string;
  /** In the order in which they start. */
  readonly commands: readonly ShellCommand[];
  /** The words that its `for` loops run through. */
  readonly loopWords: readonly ShellWord[];
  readonly constructs: ReadonlySet<Construct>;
}

interface Reader {
  readonly source: string;
  readonly within?: ShellCommand['within'];
  readonly commands: ShellCommand[];
  readonly loopWords: ShellWord[];
  readonly constructs: Set<Construct>;
}

const CONSTRUCTS: Partial<Record<SyntaxNode['type'], Construct>> = {
  BraceGroup: 'brace-group',
  Case: 'case',
  Function: 'function',
  For: 'for',
  Redirected: 'redirected-block',
  FileDescriptorVariable: 'unusual-redirect',
  ArithmeticCommand: 'other',
  ArithmeticFor: 'other',
  Select: 'other',
  Coproc: 'other',
};

export function parseShell(text: string): ShellLine {
  const reader: Reader = { source: text, commands: [], loopWords: [], constructs: new Set() };
  try {
    visit(parse(text), reader);
  } catch (error) {
    // Thousands of nested substitutions exhaust the stack.
    if (!(error instanceof RangeError)) throw error;
    reader.constructs.add('fault');
  }
  return { text, commands: reader.commands, loopWords: reader.loopWords, constructs: reader.constructs };
}

function visit(node: SyntaxNode, outer: Reader, parent?: SyntaxNode): void {
  const reader = readerInside(node, outer, parent);
  const construct = constructOf(node, reader);
  if (construct) reader.constructs.add(construct);
  if (node.type === 'Command') reader.commands.push(readCommand(node, reader, parent));
  if (node.type === 'TestCommand') reader.commands.push(readTest(node, reader));
  if (node.type === 'For') for (const word of node.wordlist ?? []) reader.loopWords.push(readWord(word));
  const isHereText = node.type === 'CommandExpansion' && hereTextOf(node.script) !== undefined;
  if (!isHereText && node.type !== 'Coproc') forEachChild(node, (child) => visit(child, reader, node));
}

function readerInside(node: SyntaxNode, reader: Reader, parent: SyntaxNode | undefined): Reader {
  if (node.type === 'Script') return { ...reader, source: node.source ?? reader.source };
  if (node.type !== 'CommandExpansion' && node.type !== 'ProcessSubstitution') return reader;
  return { ...reader, within: parent?.type === 'DoubleQuoted' ? 'quoted' : 'unquoted' };
}

function constructOf(node: SyntaxNode, { source, within }: Reader): Construct | false | undefined {
  const isFollowedBy = ({ end }: { end: number }, mark: string): boolean =>
    /^[ \t]*(.)/.exec(source.slice(end))?.[1] === mark;
  switch (node.type) {
    case 'Script':
      if (node.errors?.length) return 'fault';
      return within && node.commands.some((each) => isFollowedBy(each, ';')) && 'semicolon-in-substitution';
    case 'Statement':
      return node.background && 'background';
    case 'Pipeline':
      return within && node.commands.length > 1 && 'pipe-in-substitution';
    case 'Subshell':
      // A substitution is a subshell already, so another inside it changes nothing.
      return within !== 'quoted' && 'subshell';
    case 'Command': {
      const lastWord = node.args.at(-1) ?? node.name;
      return lastWord && node.redirects.some(({ pos }) => pos < lastWord.pos) && 'text-after-redirect';
    }
    case 'Redirect':
      return node.operator === '<>' ? 'unusual-redirect' : isFollowedBy(node, '#') && 'text-after-redirect';
    case 'HereDoc':
      if (!node.delimiter?.quoted) return 'expanding-here-document';
      return source.slice(node.end, node.body.pos).trim() !== '' && 'text-after-here-document';
    default:
      return CONSTRUCTS[node.type];
  }
}

function readCommand(node: Command, { source, within }: Reader, parent: SyntaxNode | undefined): ShellCommand {
  const leading = node.prefix.filter((each) => each.type === 'Assignment');
  const rest = node.name ? [node.name, ...node.args] : [];
  const isFirst = parent?.type === 'Pipeline' && parent.commands[0] === node;
  const time = isFirst ? parent.prefixes.find(({ type }) => type === 'Time') : undefined;
  const start = (time ?? leading[0] ?? rest[0] ?? node).pos;
  const [assignments, words] = [leading.map(readWord), rest.map(readWord)];
  return {
    span: span(time?.pos ?? node.pos, node.end),
    text: source.slice(start, (rest.at(-1) ?? leading.at(-1))?.end ?? start),
    assignments: time ? [] : assignments,
    words: time ? [...keywordsIn(source, time.pos, time.end), ...assignments, ...words] : words,
    redirects: node.redirects.map((redirect) => readRedirect(redirect, source)),
    within,
  };
}

/** `[[ … ]]` as a command whose words are its brackets, operators and operands. */
function readTest(node: TestCommand, { source, within }: Reader): ShellCommand {
  const operands = wordsUnder(node);
  const words = [...operands, undefined].flatMap((operand, index) => [
    ...keywordsIn(source, operands[index - 1]?.end ?? node.pos, operand?.pos ?? node.end),
    ...(operand ? [readWord(operand)] : []),
  ]);
  const text = source.slice(node.pos, node.end);
  return { span: span(node.pos, node.end), text, assignments: [], words, redirects: [], within };
}

function wordsUnder(node: SyntaxNode, found: Word[] = []): Word[] {
  if (node.type === 'Word') found.push(node);
  else forEachChild(node, (child) => void wordsUnder(child, found));
  return found;
}

const keywordsIn = (source: string, start: number, end: number): ShellWord[] =>
  names(source.slice(start, end)).map(plainWord);

function readRedirect(node: Redirection, source: string): ShellRedirect {
  const target =
    node.type === 'HereDoc' ? plainWord(node.delimiter?.value ?? '') : node.target && readWord(node.target);
  return {
    operator: node.operator,
    descriptor: node.descriptor?.type === 'FileDescriptor' ? node.descriptor.value : undefined,
    target: target ?? plainWord(''),
    attached: /\S/.test(source.charAt(node.pos - 1)),
  };
}
