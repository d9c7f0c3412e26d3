// Where a path lies, and what that place is to Claude Code.
import {
  AMBIGUOUS_NAME,
  OWN_FOLDERS,
  PROTECTED_DIRECTORIES,
  PROTECTED_FILES,
  USER_INSTRUCTIONS,
  WORKTREES_DIRECTORY,
} from '#schemas/catalog/access';
import { basename, below, dirname, expandHome, isWithin, join, resolve, shorten } from '../text/paths';
import type { Policy } from './compile';

/** Backslashes become slashes, and both `c:` and Git Bash's `/c` become `C:`. */
const fromWindows = (path: string): string =>
  path
    .replaceAll('\\', '/')
    .replace(/^\/([a-z])(?=\/|$)/i, '$1:')
    .replace(/^([a-z]):(?:\/|$)/i, (_, drive: string) => `${drive.toUpperCase()}:/`);

/** A path of a call, made absolute. */
export const locate = ({ host, cwd }: Policy, written: string, from = cwd): string =>
  resolve(from, expandHome(host.platform === 'win32' ? fromWindows(written) : written, host.places.home));

export const shortPath = ({ host, cwd }: Policy, path: string): string => shorten(path, cwd, host.places.home);

/** A path, and what it leads to when a symlink is on the way. */
export const spellingsOf = ({ host }: Policy, path: string): string[] => [...new Set([path, host.realPath(path)])];

/** Whether a path, and what it leads to, lie in the given folders. */
function liesIn(policy: Policy, directories: readonly string[], path: string): boolean {
  const fold = (text: string): string => (policy.host.platform === 'linux' ? text : text.toLowerCase());
  const roots = directories.flatMap((directory) => spellingsOf(policy, directory)).map(fold);
  return spellingsOf(policy, path).every((each) => roots.some((root) => isWithin(root, fold(each))));
}

/** Whether a path lies in the starting folder or in one of `additional`. */
export const isInside = (policy: Policy, path: string, additional = policy.directories): boolean =>
  liesIn(policy, [policy.cwd, ...additional], path);

export function isClaudesOwn(policy: Policy, path: string, access: 'read' | 'write'): boolean {
  const project = policy.cwd.replaceAll(/[^A-Za-z\d]/g, '-');
  const fixed = OWN_FOLDERS.filter(({ writable }) => writable || access === 'read').map((folder) =>
    join(folder.base === 'user' ? policy.host.places.userDir : policy.cwd, folder.path.replace('{project}', project)),
  );
  const takesMemory = access === 'read' || path.endsWith('.md');
  const folders = [...fixed, ...(takesMemory ? (policy.memoryFolders ?? []) : [])];
  return folders.some((folder) => isWithin(folder, path)) && liesIn(policy, folders, path);
}

export function isUserInstruction(policy: Policy, path: string): boolean {
  const places = USER_INSTRUCTIONS.map((name) => join(policy.host.places.userDir, name));
  return liesIn(policy, places, path);
}

export const isProtected = (policy: Policy, path: string): boolean =>
  spellingsOf(policy, path).some((each) => {
    const folders = `${each.toLowerCase()}/`.replaceAll(`/${WORKTREES_DIRECTORY}/`, '/');
    return (
      PROTECTED_FILES.has(basename(each).toLowerCase()) ||
      PROTECTED_DIRECTORIES.some((name) => folders.includes(`/${name}/`))
    );
  });

export const isAmbiguous = ({ cwd }: Policy, path: string): boolean => AMBIGUOUS_NAME.test(below(cwd, path) ?? path);

/** The root, a folder directly in it, or the home folder. */
export const isSystemFolder = ({ host }: Policy, path: string): boolean =>
  dirname(dirname(path)) === dirname(path) || path === host.places.home;
