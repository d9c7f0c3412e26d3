// Paths in the core are absolute, with forward slashes and no trailing one: `/home/me`, `C:/Users/me`, `//server/share`.

const ROOT = /^(?:[A-Za-z]:\/|\/\/(?=[^/])|\/)/;

const LONGEST_ROOT = 'C:/'.length;

const rootOf = (path: string): string => ROOT.exec(path)?.[0] ?? '';

export const isAbsolute = (path: string): boolean => ROOT.test(path);

/** Appends plain names; for a path that a user wrote, use `resolve`. */
export const join = (directory: string, ...names: string[]): string =>
  directory.endsWith('/') ? directory + names.join('/') : [directory, ...names].join('/');

const NEEDS_TIDYING = /\/\.{0,2}(?:\/|$)/;

/** `path` as seen from `directory`, without `.`, `..` or doubled slashes. */
export function resolve(directory: string, path: string): string {
  const whole = isAbsolute(path) ? path : join(directory, path);
  if (!NEEDS_TIDYING.test(whole)) return whole;
  const root = rootOf(whole);
  const names: string[] = [];
  for (const name of whole.slice(root.length).split('/')) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return root + names.join('/');
}

/** The parent folder; a root is its own parent. */
export function dirname(path: string): string {
  const lastSlash = path.lastIndexOf('/');
  return path.slice(0, lastSlash >= LONGEST_ROOT ? lastSlash : Math.max(lastSlash, rootOf(path).length));
}

export const basename = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The folder itself, then each one above it. */
export function ancestors(directory: string): string[] {
  const folders = [directory];
  for (let parent = dirname(directory); parent !== folders.at(-1); parent = dirname(parent)) folders.push(parent);
  return folders;
}

/** The way from `directory` down to `path`: empty when they are the same, undefined when `path` lies elsewhere. */
export function below(directory: string, path: string): string | undefined {
  if (path === directory) return '';
  const start = directory.endsWith('/') ? directory.length : directory.length + 1;
  return path[start - 1] === '/' && path.startsWith(directory) ? path.slice(start) : undefined;
}

export const isWithin = (directory: string, path: string): boolean => below(directory, path) !== undefined;

export const expandHome = (path: string, home: string): string =>
  path === '~' || path.startsWith('~/') ? resolve(home, `.${path.slice(1)}`) : path;

/** A path as people say it: relative to `directory` when it lies there, else from `~`, else whole. */
export function shorten(path: string, directory: string, home: string): string {
  const fromHome = below(home, path);
  return below(directory, path) || (fromHome ? `~/${fromHome}` : path);
}

/** The way from `directory` to `path`, through `..` where it must. */
export function relative(directory: string, path: string): string {
  const down = below(directory, path);
  if (down !== undefined) return down;
  return dirname(directory) === directory ? path : `../${relative(dirname(directory), path)}`;
}
