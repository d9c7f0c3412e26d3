// One word of a shell line, with what its quotes protect and what the shell would expand.
import type { Assignment, ParsedScript, Word, WordPart } from 'unbash';

export interface Expansion {
  /** `here-text` is `$(cat <<'EOF' … EOF)`, which stands for fixed text. */
  readonly kind: 'variable' | 'substitution' | 'here-text' | 'arithmetic' | 'other';
  readonly text: string;
  /** If it stands in double quotes, the other text and the variables that share them. */
  readonly quotedWith?: { readonly literal: string; readonly variables: ReadonlySet<string> };
  /** The text that a `here-text` stands for. */
  readonly value?: string;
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

/** A word that has no quotes or expansions. */
export const plainWord = (text: string): ShellWord => ({
  text,
  value: text,
  literal: text,
  bare: text,
  hasGlob: false,
  expansions: [],
});

export function readWord(node: Word | Assignment): ShellWord {
  if (node.type === 'Assignment') return readAssignment(node);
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

function readAssignment({ text, name, value }: Assignment): ShellWord {
  const word: ShellWord =
    value.type === 'Word' ? readWord(value) : { ...plainWord(''), expansions: [{ kind: 'other', text }] };
  return { ...word, text, value: `${name}=${word.value}` };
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
      return [{ kind: value === undefined ? 'substitution' : 'here-text', text, quotedWith, value }];
    }
    default:
      return [{ kind: 'other', text, quotedWith }];
  }
}

/** What a script prints, if it is a lone `cat` of a here-document that expands nothing. */
export function hereTextOf(script: ParsedScript | undefined): string | undefined {
  const command = script?.commands.length === 1 ? script.commands[0]?.command : undefined;
  if (command?.type !== 'Command' || command.name?.text !== 'cat' || command.prefix.length > 0) return undefined;
  const [document, another] = command.suffix;
  return document?.type === 'HereDoc' && document.operator === '<<' && document.delimiter?.quoted && !another
    ? document.body.text.trimEnd()
    : undefined;
}
