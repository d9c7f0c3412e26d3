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
    const slips = editDistance(written, meant);
    if (slips < fewest) [best, fewest] = [candidate, slips];
  }
  return best;
}

function allowedSlips(length: number): number {
  if (length < 4) return 0;
  return length < 9 ? 1 : 2;
}

/** Counts a swap of neighbours as one edit, so that `Raed` is nearer to `Read` than `Bash` is to `Task`. */
function editDistance(a: string, b: string): number {
  const width = b.length + 1;
  const table = new Uint16Array((a.length + 1) * width);
  const at = (i: number, j: number) => table[i * width + j] ?? 0;
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      let edits = i + j;
      if (i > 0 && j > 0) {
        edits = Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
          edits = Math.min(edits, at(i - 2, j - 2) + 1);
        }
      }
      table[i * width + j] = edits;
    }
  }
  return at(a.length, b.length);
}
