import { ancestors, basename, dirname, expandHome, join, resolve } from '#core/text/paths';
import { withTrust } from '../../server/scripts/claude/scenario';

export const HOME = '/home/user';
export const PROJECT = '/home/user/project';
export const MANAGED = '/etc/claude-code';

const LINK_HOPS = 40;

/**
 * A host over a scenario: `files` maps a path to text or to a JSON value. Relative paths lie in the project, which is
 * trusted and a git repository unless the scenario says `trusted: false` or `git: false`. Text that starts with `#!` is
 * executable unless `modes` says otherwise. `tracked` lists the paths that git tracks.
 */
export function memoryHost(scenario = {}, { platform = 'linux', home = HOME, project = PROJECT, places = {} } = {}) {
  const absolute = (path) => resolve(project, expandHome(path, home));
  const byPath = (record = {}) => new Map(Object.entries(record).map(([path, value]) => [absolute(path), value]));
  const files = new Map();
  const children = new Map();
  const links = byPath(scenario.symlinks);
  const modes = byPath(scenario.modes);

  function register(path) {
    for (const each of ancestors(path).slice(0, -1)) {
      if (!children.has(dirname(each))) children.set(dirname(each), new Set());
      children.get(dirname(each)).add(basename(each));
    }
  }

  function makeDirectory(path) {
    if (!children.has(path)) children.set(path, new Set());
    register(path);
  }

  function write(path, content) {
    files.set(absolute(path), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    register(absolute(path));
  }

  function remove(path) {
    files.delete(absolute(path));
    children.get(dirname(absolute(path)))?.delete(basename(absolute(path)));
  }

  function realPath(path, hops = 0) {
    if (links.size === 0 || dirname(path) === path) return path;
    const parent = realPath(dirname(path), hops);
    const real = join(parent, basename(path));
    return links.has(real) && hops < LINK_HOPS ? realPath(resolve(parent, links.get(real)), hops + 1) : real;
  }

  function kindOf(path) {
    const real = realPath(path);
    if (files.has(real)) return 'file';
    return children.has(real) ? 'directory' : undefined;
  }

  for (const [path, content] of Object.entries(withTrust(scenario, project))) write(path, content);
  for (const link of links.keys()) register(link);
  makeDirectory(project);
  makeDirectory(scenario.cwd ?? project);
  if (scenario.git !== false) makeDirectory(join(project, '.git'));

  return {
    platform,
    places: {
      home,
      userDir: `${home}/.claude`,
      stateFile: `${home}/.claude.json`,
      managedDir: MANAGED,
      cacheDir: `${home}/.cache/claude-config`,
      ...places,
    },
    read(file) {
      const text = files.get(realPath(file));
      return text === undefined ? undefined : { text };
    },
    list: (directory) =>
      [...(children.get(realPath(directory)) ?? [])].toSorted().map((name) => ({
        name,
        kind: kindOf(join(directory, name)) ?? 'other',
        isLink: links.has(join(realPath(directory), name)),
      })),
    kindOf,
    isExecutable: (file) =>
      modes.has(file)
        ? (Number.parseInt(modes.get(file), 8) & 0o100) !== 0
        : (files.get(realPath(file))?.startsWith('#!') ?? false),
    realPath: (path) => realPath(path),
    gitIndex: () => new Set(scenario.tracked),
    withinTimeLimit: (match) => match(),
    absolute,
    write,
    remove,
  };
}
