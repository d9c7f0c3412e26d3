import { matchesWildcard, type Wildcard } from './wildcard';

/** The content of a `Bash(…)` or `PowerShell(…)` rule. */
export interface CommandPattern {
  /** A `prefix` is `x *` or `x:*`: the command `x`, with or without arguments. */
  readonly kind: 'exact' | 'prefix' | 'wildcard';
  /** One piece, unless it is a wildcard. */
  readonly pieces: Wildcard;
}

/** Which patterns are tried on a command. */
export type PatternFilter = (pattern: CommandPattern) => boolean;

export const isExact: PatternFilter = ({ kind }) => kind === 'exact';

export const hasStar: PatternFilter = (pattern) => !isExact(pattern);

export const endsInStar: PatternFilter = ({ kind, pieces }) => kind === 'prefix' || pieces.at(-1) === '';

export const singleSpaced = (text: string): string => text.replaceAll(/[ \t]{2,}|\t/g, ' ');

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

/** Whether the first star continues a path, as in `scripts/*`, and the command leaves that path through `..`. */
export function climbsOut({ kind, pieces: [head = ''] }: CommandPattern, command: string): boolean {
  if (kind !== 'wildcard' || !/^(?!-|\w+:\/\/).*\//.test(head.slice(head.lastIndexOf(' ') + 1))) return false;
  const [rest = ''] = singleSpaced(command).slice(head.length).split(' ', 1);
  return rest.replaceAll(/['"]/g, '').split('/').includes('..');
}

/** Whether the pattern matches one simple command. Only an exact pattern minds repeated spaces. */
export function matchesCommand({ kind, pieces }: CommandPattern, command: string): boolean {
  const [head = ''] = pieces;
  if (kind === 'exact') return command === head;
  const spaced = singleSpaced(command);
  return kind === 'prefix' ? spaced === head || spaced.startsWith(`${head} `) : matchesWildcard(pieces, spaced);
}
