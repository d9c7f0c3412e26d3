// Gitignore patterns without regular expressions, so that no pattern can make a match slow.

const ANY = Symbol('any run');
type Sequence<Test> = readonly (Test | typeof ANY)[];
type Character = string | ((character: string) => boolean);

export interface GitignorePattern {
  readonly negated: boolean;
  readonly directoryOnly: boolean;
  readonly segments: Sequence<Sequence<Character>>;
  /** Pieces of text, in lower case, that every match contains. */
  readonly literals: readonly string[];
}

const TOKEN = /\\.|\*+|\[[!^]?[^\]]{1,255}\]|./gsu;

/** Undefined for a comment or a pattern with nothing in it. Letter case is ignored. */
export function parseGitignore(line: string): GitignorePattern | undefined {
  const negated = line.startsWith('!');
  const pattern = (negated ? line.slice(1) : line).toLowerCase().trimEnd();
  const body = pattern.replace(/\/$/, '');
  if (body === '' || line.startsWith('#')) return undefined;
  const names = body.includes('/') ? body.replace(/^\//, '').split('/') : ['**', body];
  // A final `**` needs at least one name.
  if (names.at(-1) === '**') names.push('*');
  return {
    negated,
    directoryOnly: body !== pattern,
    segments: names.map((name) => (name === '**' ? ANY : (name.match(TOKEN) ?? []).map(parseCharacter))),
    literals: body.replace(/^\//, '').split(/\/?\*+\/?|\[[^\]]{0,256}\]|[?\\]/),
  };
}

function parseCharacter(token: string): Character | typeof ANY {
  if (token.startsWith('*')) return ANY;
  if (token === '?') return () => true;
  if (!token.startsWith('[') || token.length === 1) return token.replace(/^\\(?=.)/s, '');
  const excludes = /^\[[!^]/.test(token);
  const ranges = [...token.slice(excludes ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return (character) => ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== excludes;
}

/**
 * The entry whose pattern takes in a relative path. As in git, the last pattern to match wins, and no `!` brings back
 * what lies in a matched folder.
 */
export function lastMatch<Entry extends { readonly glob: GitignorePattern }>(
  entries: readonly Entry[],
  path: string,
): Entry | undefined {
  const names = path.toLowerCase().split('/');
  for (let depth = 1; depth <= names.length; depth++) {
    const [leading, isDirectory] = [names.slice(0, depth), depth < names.length];
    const entry = entries.findLast(
      ({ glob }) => (isDirectory || !glob.directoryOnly) && matchesSequence(glob.segments, leading, matchesName),
    );
    if (entry && !entry.glob.negated) return entry;
  }
  return undefined;
}

/** The patterns of a `.gitignore` that lies in the folder `below`, as they apply from the top. */
export function gitignoreEntries(lines: readonly string[], below = ''): { glob: GitignorePattern }[] {
  const folders = below === '' ? [] : below.toLowerCase().split('/');
  return lines
    .map(parseGitignore)
    .filter((glob) => glob !== undefined)
    .map((glob) => ({ glob: { ...glob, segments: [...folders.map((name) => [...name]), ...glob.segments] } }));
}

const matchesName = (characters: Sequence<Character>, name: string): boolean =>
  matchesSequence(characters, [...name], (test, given) => (typeof test === 'string' ? test === given : test(given)));

/** After a mismatch only the latest `ANY` takes more, so the work is at most the product of the two lengths. */
function matchesSequence<Test>(
  tests: Sequence<Test>,
  items: readonly string[],
  passes: (test: Test, item: string) => boolean,
): boolean {
  let [next, at, afterAny, retry] = [0, 0, -1, 0];
  while (at < items.length) {
    const test = tests[next];
    if (test === ANY) [afterAny, retry] = [++next, at];
    else if (test !== undefined && passes(test, items[at] ?? '')) [next, at] = [next + 1, at + 1];
    else if (afterAny >= 0) [next, at] = [afterAny, ++retry];
    else return false;
  }
  return tests.slice(next).every((test) => test === ANY);
}
