import {
  OWN_FOLDERS,
  PROTECTED_DIRECTORIES,
  PROTECTED_FILES,
  USER_INSTRUCTIONS,
  WORKTREES_DIRECTORY,
} from '#schemas/catalog/access';
import type { Behavior } from '../syntax/permission-rule';
import { basename, dirname, expandHome, isWithin, join, resolve, shorten } from '../text/paths';
import { code } from '../text/wording';
import type { Policy } from './compile';
import { asks, byRule, type Verdict } from './step';

/** A path of a call, made absolute. On Windows, backslashes and Git Bash's `/c/…` are understood. */
export function locate({ host, cwd }: Policy, written: string, from = cwd): string {
  const path =
    host.platform === 'win32'
      ? written
          .replaceAll('\\', '/')
          .replace(
            /^(?:\/([a-z])|([a-z]):)(?:\/|$)/i,
            (_, unix?: string, drive = '') => `${(unix ?? drive).toUpperCase()}:/`,
          )
      : written;
  return resolve(from, expandHome(path, host.places.home));
}

export const shortPath = ({ host, cwd }: Policy, path: string): string => shorten(path, cwd, host.places.home);

/** A path, and what it leads to when a symlink is on the way. */
const spellings = ({ host }: Policy, path: string): string[] => [...new Set([path, host.realPath(path)])];

/** Whether a path, and what it leads to, lie in the given folders. */
function liesIn(policy: Policy, directories: readonly string[], path: string): boolean {
  const fold = (text: string): string => (policy.host.platform === 'linux' ? text : text.toLowerCase());
  const roots = directories.flatMap((directory) => spellings(policy, directory)).map(fold);
  return spellings(policy, path).every((each) => roots.some((root) => isWithin(root, fold(each))));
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

export const isInstruction = (policy: Policy, path: string): boolean =>
  liesIn(
    policy,
    USER_INSTRUCTIONS.map((name) => join(policy.host.places.userDir, name)),
    path,
  );

/** A deny or ask rule needs to match either end of a symlink; allow rules need to match both. */
export function pathRule(policy: Policy, behavior: Behavior, tool: 'Read' | 'Edit', path: string): Verdict | undefined {
  const verdicts = spellings(policy, path).map((each) => {
    const rule = policy[behavior].forPath(tool, each);
    return rule && byRule(rule, shortPath(policy, each));
  });
  return behavior === 'allow' && verdicts.includes(undefined) ? undefined : verdicts.find(Boolean);
}

export function protection(policy: Policy, path: string): Verdict | undefined {
  const isProtected = spellings(policy, path).some((each) => {
    const folders = `${each.toLowerCase()}/`.replaceAll(`/${WORKTREES_DIRECTORY}/`, '/');
    return (
      PROTECTED_FILES.has(basename(each).toLowerCase()) ||
      PROTECTED_DIRECTORIES.some((name) => folders.includes(`/${name}/`))
    );
  });
  const reason = (): string => `${code(shortPath(policy, path))} is a protected path, which no allow rule opens.`;
  return isProtected ? asks('protected', reason()) : undefined;
}

/** The root, a folder directly in it, or the home folder. */
export const isSystemFolder = ({ host }: Policy, path: string): boolean =>
  dirname(dirname(path)) === dirname(path) || path === host.places.home;

export const editsFreely = ({ mode }: Policy): boolean => mode === 'acceptEdits' || mode === 'auto';

/** A write that a symlink leads out of the working directories is guarded like one to a protected path. */
export const writesOutside = (policy: Policy, path: string): Verdict => ({
  ...outside(policy, path),
  ...([policy.cwd, ...policy.directories].some((each) => isWithin(each, path)) && { obstacle: 'protected' }),
});

export const outside = (policy: Policy, path: string): Verdict =>
  asks('unapproved', `${code(shortPath(policy, path))} leads outside the working directories, and no rule allows it.`);
