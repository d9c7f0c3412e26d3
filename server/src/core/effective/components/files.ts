import type { ConfigDocument } from '../../documents/document';
import type { Place } from '../../documents/place';
import type { Host } from '../../text/host';
import { ancestors, basename, isWithin, join } from '../../text/paths';
import { CONFIG_FOLDER } from '../../workspace/placement';
import type { Configuration } from '../configuration';

/** A folder such as `.claude/agents`, with the place of the files in it. */
export interface Folder extends Omit<Place, 'kind'> {
  readonly path: string;
}

/** The folders of one name that Claude Code reads, whether or not they exist. */
export interface Folders {
  readonly managed: Folder;
  readonly user: Folder;
  /** The nearest first. */
  readonly project: readonly Folder[];
  /** Those of `--add-dir`. */
  readonly added: readonly Folder[];
}

export function foldersNamed(configuration: Configuration, name: string): Folders {
  const { workspace, cwd, repository, flags } = configuration;
  const { host } = workspace;
  const { home, userDir, managedDir } = host.places;
  const under = (root: string, scope: Place['scope']) => ({ scope, root, path: join(root, CONFIG_FOLDER, name) });
  const roots = ancestors(cwd).filter((folder) => !repository || isWithin(repository.root, folder));
  const belowHome = roots.includes(home) ? roots.slice(0, roots.indexOf(home)) : roots;
  // A worktree that lacks the folder gets the main checkout's.
  const borrows =
    repository && repository.root !== repository.mainRoot && !host.kindOf(join(repository.root, CONFIG_FOLDER, name));
  return {
    managed: under(managedDir, 'managed'),
    user: { scope: 'user', root: userDir, path: join(userDir, name) },
    project: [...belowHome, ...(borrows ? [repository.mainRoot] : [])].map((root) => under(root, 'project')),
    added: (flags.addDir ?? []).map((root) => under(root, 'project')),
  };
}

/** The files at any depth whose names match. A folder that links lead to twice is read once. */
export function filesBelow(host: Host, top: string, { name = /\.md$/, followsLinks = true } = {}): string[] {
  const visited = new Set<string>();
  function walk(folder: string): string[] {
    const entries = host.list(folder);
    if (entries.length === 0 || visited.has(host.realPath(folder))) return [];
    visited.add(host.realPath(folder));
    return entries.flatMap((entry) => {
      if (entry.isLink && !followsLinks) return [];
      if (entry.kind === 'directory') return walk(join(folder, entry.name));
      return entry.kind === 'file' && name.test(entry.name) ? [join(folder, entry.name)] : [];
    });
  }
  return walk(top).toSorted();
}

/** The commands, agents or output styles in a folder. */
export function documentsIn(
  { workspace }: Configuration,
  { path, ...place }: Folder,
  kind: Place['kind'],
): ConfigDocument[] {
  return filesBelow(workspace.host, path)
    .filter((file) => !file.includes('/node_modules/', path.length))
    .flatMap((file) => workspace.document(file, { ...place, kind }) ?? []);
}

/** The way from `folder` down to the file, less the file's own name. */
export const subfolders = (folder: string, file: string): string[] =>
  file
    .slice(folder.length + 1)
    .split('/')
    .slice(0, -1);

export const stem = (file: string): string => basename(file).replace(/\.md$/, '');
