const fold = (name: string) => name.toLowerCase().replaceAll(/[-_\s]/g, '');

/** The candidate that `name` is plainly a misspelling of: another case, other separators, or a slip or two. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const written = fold(name);
  let best: string | undefined;
  let fewest = allowedSlips(written.length) + 1;
  for (const candidate of candidates) {
    // Folding only shortens.
    if (written.length - candidate.length >= fewest) continue;
    const meant = fold(candidate);
    if (Math.abs(meant.length - written.length) >= fewest) continue;
    const slips = editDistance(written, meant, fewest);
    if (slips < fewest) [best, fewest] = [candidate, slips];
  }
  return best;
}

function allowedSlips(length: number): number {
  if (length < 4) return 0;
  return length < 9 ? 1 : 2;
}

/**
 * Counts a swap of neighbours as one edit, so that `Raed` is nearer to `Read` than `Bash` is to `Task`. It stops at
 * `limit`, which is small, so trying each kind of edit at the first difference is quicker than filling a table.
 */
function editDistance(a: string, b: string, limit: number): number {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length || same === b.length) return Math.min(Math.abs(a.length - b.length), limit);
  if (limit <= 1) return limit;
  const after = (inA: number, inB: number) => 1 + editDistance(a.slice(same + inA), b.slice(same + inB), limit - 1);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), isSwap ? after(2, 2) : limit);
}
