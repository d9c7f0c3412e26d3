/** A pattern cut at its stars: `a*b` is `['a', 'b']`, and a pattern without a star has one piece. */
export type Wildcard = readonly string[];

export const parseWildcard = (pattern: string): Wildcard => pattern.split('*');

/** Each piece takes the first place that fits, which never needs undoing: no pattern can make this slow. */
export function matchesWildcard(pieces: Wildcard, text: string): boolean {
  const [head = '', tail = ''] = [pieces[0], pieces.at(-1)];
  if (pieces.length === 1) return text === head;
  if (!text.startsWith(head) || !text.endsWith(tail)) return false;
  let at = head.length;
  for (const piece of pieces.slice(1, -1)) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return at <= text.length - tail.length;
}
