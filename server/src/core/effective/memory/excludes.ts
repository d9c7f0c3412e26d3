import picomatch from 'picomatch/posix';
import type { Host } from '../../text/host';

/** Setting a time limit costs far more than a match, so paths share one. */
const PATHS_PER_TIME_LIMIT = 200;

/** The globs of `claudeMdExcludes`. They are tried on a file's path, and on a rule's real one too. */
export class Excludes {
  readonly #matchers: readonly { glob: string; matches: (path: string) => boolean }[];
  // A rule may also be imported, and the answers can differ.
  readonly #ofRules = new Map<string, string | undefined>();
  readonly #ofOthers = new Map<string, string | undefined>();

  constructor(
    private readonly host: Host,
    globs: readonly string[],
  ) {
    this.#matchers = globs.flatMap((glob) => {
      try {
        return { glob, matches: picomatch(glob, { dot: true }) };
      } catch {
        // An empty glob, or one too long to compile, matches nothing.
        return [];
      }
    });
  }

  /** The glob that excludes this file, if one does. */
  globFor(path: string, isRule: boolean): string | undefined {
    const known = isRule ? this.#ofRules : this.#ofOthers;
    if (!known.has(path)) this.prepare([path], isRule);
    return known.get(path);
  }

  /** Works out many answers at once. */
  prepare(paths: readonly string[], areRules: boolean): void {
    const known = areRules ? this.#ofRules : this.#ofOthers;
    for (let start = 0; this.#matchers.length > 0 && start < paths.length; start += PATHS_PER_TIME_LIMIT) {
      const batch = paths
        .slice(start, start + PATHS_PER_TIME_LIMIT)
        .map((path) => [path, areRules ? this.host.realPath(path) : path] as const);
      const globs = this.host.withinTimeLimit(() =>
        batch.map((spellings) => this.#matchers.find(({ matches }) => spellings.some((each) => matches(each)))?.glob),
      );
      for (const [index, [path]] of batch.entries()) known.set(path, globs?.[index]);
    }
  }
}
