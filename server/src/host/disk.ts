import fs from 'node:fs';
import type { Entry, EntryKind, FileContent, Host, Platform } from '#core/text/host';
import { basename, dirname, join } from '#core/text/paths';
import { parseGitIndex } from './git-index';
import { toCorePath } from './native-paths';
import { findPlaces, type PlaceOverrides } from './places';
import { withinTimeLimit } from './time-limit';

const AS_TEXT = { encoding: 'utf8' } as const;
const MAX_MEGABYTES = 32;

/** In any case, since macOS and Windows take one for another. */
const isCredentials = (path: string) => /[\\/]\.credentials\.json$/i.test(path);

export function diskHost(overrides: PlaceOverrides): Host {
  const platform: Platform = process.platform === 'win32' || process.platform === 'darwin' ? process.platform : 'linux';
  return {
    platform,
    places: findPlaces(platform, overrides),
    read,
    list,
    kindOf,
    isExecutable: (file) => platform === 'win32' || ((stat(file)?.mode ?? 0) & 0o111) !== 0,
    realPath,
    gitIndex: (file) => new Set(kindOf(file) === 'file' ? orUndefined(() => parseGitIndex(fs.readFileSync(file))) : []),
    withinTimeLimit,
  };
}

function read(file: string): FileContent | undefined {
  try {
    const link = fs.lstatSync(file, { throwIfNoEntry: false });
    if (!link) return undefined;
    const target = link.isSymbolicLink() ? fs.realpathSync.native(file) : file;
    const stats = target === file ? link : fs.statSync(target);
    if (stats.isDirectory()) return undefined;
    if (isCredentials(file) || isCredentials(target)) return { refusal: 'it holds credentials' };
    // Reading a pipe or a device could wait for ever.
    if (!stats.isFile()) return { refusal: 'it is not a regular file' };
    if (stats.size > MAX_MEGABYTES * 2 ** 20) return { refusal: `it is larger than ${MAX_MEGABYTES} MB` };
    return { text: fs.readFileSync(file, AS_TEXT) };
  } catch (error) {
    const { code = 'an unknown error' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    return { refusal: READ_FAILURES[code] ?? `reading it failed with ${code}` };
  }
}

const READ_FAILURES: Readonly<Record<string, string>> = {
  EACCES: 'you have no permission to read it',
  ELOOP: 'it is a symlink that leads round in a circle',
};

function list(directory: string): Entry[] {
  const entries = orUndefined(() => fs.readdirSync(directory, { withFileTypes: true })) ?? [];
  return entries
    .map((entry) => {
      const isLink = entry.isSymbolicLink();
      const kind = isLink ? (kindOf(join(directory, entry.name)) ?? 'other') : kindFrom(entry);
      return { name: entry.name, kind, isLink };
    })
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

function kindOf(path: string): EntryKind | undefined {
  const stats = stat(path);
  return stats && kindFrom(stats);
}

function kindFrom(entry: fs.Dirent | fs.Stats): EntryKind {
  if (entry.isFile()) return 'file';
  return entry.isDirectory() ? 'directory' : 'other';
}

function realPath(path: string): string {
  const real = stat(path) && orUndefined(() => fs.realpathSync.native(path));
  if (real) return toCorePath(real);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

const stat = (path: string) => orUndefined(() => fs.statSync(path, { throwIfNoEntry: false }));

function orUndefined<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
