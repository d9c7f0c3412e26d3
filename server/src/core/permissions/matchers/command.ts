import { matchesWildcard, type Wildcard } from './wildcard';

/** The content of a `Bash(…)` or `PowerShell(…)` rule. */
export interface CommandPattern {
  /** A `prefix` is `x *` or `x:*`: the command `x`, with or without arguments. */
  readonly kind: 'exact' | 'prefix' | 'wildcard';
  /** One piece, unless it is a wildcard. */
  readonly pieces: Wildcard;
}

export const singleSpaced = (text: string): string => text.replaceAll(/[ \t]+/g, ' ');

export function parseCommandPattern(content: string): CommandPattern {
  if (content.endsWith(':*')) return { kind: 'prefix', pieces: [singleSpaced(content.slice(0, -2))] };
  const pieces = singleSpaced(content.trim())
    .split(/(?<!\\)\*/)
    .map((piece) => piece.replaceAll('\\*', '*'));
  const [head = '', tail] = pieces;
  if (pieces.length === 1) return { kind: 'exact', pieces: [content] };
  const isPrefix = pieces.length === 2 && tail === '' && head.endsWith(' ');
  return isPrefix ? { kind: 'prefix', pieces: [head.slice(0, -1)] } : { kind: 'wildcard', pieces };
}

/** Whether the pattern matches one simple command. Only an exact pattern minds repeated spaces. */
export function matchesCommand({ kind, pieces }: CommandPattern, command: string): boolean {
  const [head = ''] = pieces;
  if (kind === 'exact') return command === head;
  const spaced = singleSpaced(command);
  return kind === 'prefix' ? spaced === head || spaced.startsWith(`${head} `) : matchesWildcard(pieces, spaced);
}
