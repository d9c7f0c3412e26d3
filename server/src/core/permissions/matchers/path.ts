import type { Behavior } from '../../syntax/permission-rule';
import { below } from '../../text/paths';
import { lastMatch, parseGitignore, type GitignorePattern } from './gitignore';

/** What `//x`, `~/x`, `/x` and `x` start from. */
export type Anchor = 'root' | 'home' | 'source' | 'cwd';

/** The content of a `Read(…)` or `Edit(…)` rule. */
export interface PathPattern {
  readonly anchor: Anchor;
  /** The gitignore pattern that Claude Code applies below the anchor. Without a slash it matches at any depth. */
  readonly text: string;
  readonly glob: GitignorePattern;
}

export type Anchors = Readonly<Record<Anchor, string>>;

/** Undefined when the content can match nothing. */
export function parsePathPattern(content: string, behavior: Behavior): PathPattern | undefined {
  const [anchor, written] = splitAnchor(content);
  const folder = written.replace(/(?<=.)\/\*\*$/, '');
  // `src/**` means any `src` in a deny or ask rule, and the one at the top in an allow rule.
  const staysAtTop = behavior === 'allow' && folder !== written && !/^!|\//.test(folder);
  // Unlike in git, `src/**/` takes in `src` itself.
  const text = staysAtTop ? `/${folder}` : folder.replace(/^(!?)\/?(.+)\/\*\*\/$/, '$1/$2/');
  const glob = parseGitignore(text);
  return glob && { anchor, text, glob };
}

export function splitAnchor(content: string): [Anchor, string] {
  if (content.startsWith('//')) return ['root', content.slice(1)];
  if (content.startsWith('~/')) return ['home', content.slice(1)];
  return content.startsWith('/') ? ['source', content] : ['cwd', content.replace(/^\.\//, '')];
}

/** A path as rules spell it: `C:/Users` is `/c/Users`. */
export const posixPath = (path: string): string =>
  path.replace(/^([A-Za-z]):(\/$)?/, (_, drive: string) => `/${drive.toLowerCase()}`);

/** The part of `path` that a pattern anchored at `directory` is tried on. Undefined unless it lies below. */
export const pathBelow = (directory: string, path: string): string | undefined =>
  below(posixPath(directory).toLowerCase(), posixPath(path).toLowerCase()) || undefined;

/** Whether one pattern, on its own, takes in an absolute path. */
export function matchesPath(pattern: PathPattern, anchors: Anchors, path: string): boolean {
  const relative = pathBelow(anchors[pattern.anchor], path);
  return relative !== undefined && lastMatch([pattern], relative) !== undefined;
}
