import type { Entry } from '../text/host';
import { ancestors, basename, dirname, isWithin, join } from '../text/paths';
import { CONFIG_FOLDER, DROP_IN_FOLDER, isConfigFolder, LOOSE_FILES } from './placement';
import { MANIFEST_FOLDER } from './plugin-layout';
import { LOOSE_STRAY_NAME } from './strays';
import type { Workspace } from './workspace';

/** Other people's code and tools' own data: what lies there is not the user's to mend. */
const FOREIGN_FOLDERS = new Set(['node_modules', '.git', '.hg', '.svn', '.venv', 'site-packages', '__pycache__']);
/** In the user's folder: transcripts, backups and installed plugins. */
const USER_DATA_FOLDERS = new Set(['projects', 'plugins', 'file-history', 'todos', 'shell-snapshots', 'debug']);

/**
 * The files at or below `start` that may be configuration, one batch for each folder, so that a caller can pause.
 * Symlinks to folders are followed only where Claude Code follows them: inside its own folders.
 */
export function* candidateFiles(workspace: Workspace, start: string): Generator<readonly string[]> {
  const { disk } = workspace;
  const followed = new Set<string>();

  function* walk(folder: string, inherited: boolean): Generator<readonly string[]> {
    // Elsewhere in a large repository, keeping and watching every listing would cost far more than it saves.
    const entries = (inherited ? workspace.host : disk).list(folder);
    const isClaudes =
      inherited || marksClaudes(workspace, folder) || entries.some(({ name }) => name === MANIFEST_FOLDER);
    yield entries
      .filter(({ name, kind }) => kind !== 'directory' && (isClaudes || hasLooseName(name)))
      .map(({ name }) => join(folder, name));
    for (const entry of entries) {
      if (entry.kind !== 'directory' || isSkipped(workspace, folder, entry.name)) continue;
      if (!entry.isLink || follows(folder, entry, isClaudes)) yield* walk(join(folder, entry.name), isClaudes);
    }
  }

  function follows(folder: string, { name }: Entry, isClaudes: boolean): boolean {
    if (!isClaudes && name !== CONFIG_FOLDER) return false;
    const target = disk.realPath(join(folder, name));
    if (followed.has(target) || isWithin(target, disk.realPath(folder))) return false;
    followed.add(target);
    return true;
  }

  if (disk.kindOf(start) === 'directory') yield* walk(start, liesInClaudes(workspace, start));
  else yield [start];
}

/** Whether `candidateFiles`, started at `root`, would leave this path out for the folders that it lies in. */
export const isOutOfReach = (workspace: Workspace, root: string, path: string): boolean =>
  !isWithin(root, path) ||
  ancestors(path).some((each) => each.length > root.length && isSkipped(workspace, dirname(each), basename(each)));

const marksClaudes = ({ host }: Workspace, folder: string) =>
  isConfigFolder(host.places, folder) || basename(folder) === DROP_IN_FOLDER;

const liesInClaudes = (workspace: Workspace, folder: string) =>
  ancestors(folder).some((each) => marksClaudes(workspace, each) || workspace.disk.kindOf(join(each, MANIFEST_FOLDER)));

const hasLooseName = (name: string) => LOOSE_FILES.has(name) || LOOSE_STRAY_NAME.test(name);

function isSkipped({ host }: Workspace, folder: string, name: string): boolean {
  if (folder === host.places.userDir) return USER_DATA_FOLDERS.has(name);
  // Each worktree is a second copy of the project.
  return FOREIGN_FOLDERS.has(name) || (name === 'worktrees' && basename(folder) === CONFIG_FOLDER);
}
