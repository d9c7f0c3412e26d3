import type { ConfigDocument } from '../../documents/document';
import type { Place } from '../../documents/place';
import type { Entry, Host } from '../../text/host';
import { perObject, remembered } from '../../text/memo';
import { ancestors, basename, isWithin, join } from '../../text/paths';
import { CONFIG_FOLDER } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';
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
  const files: string[] = [];
  function walk(folder: string): void {
    const entries = host.list(folder);
    if (entries.length === 0 || visited.has(host.realPath(folder))) return;
    visited.add(host.realPath(folder));
    for (const entry of entries) {
      if (entry.isLink && !followsLinks) continue;
      if (entry.kind === 'directory') walk(join(folder, entry.name));
      else if (entry.kind === 'file' && name.test(entry.name)) files.push(join(folder, entry.name));
    }
  }
  walk(top);
  return files.toSorted();
}

const pathsByListing = perObject<readonly Entry[], Map<string, readonly string[]>>(() => new Map());

/** Each entry of a folder, or `names` below each. They outlast an edit, since a path that was looked up before is found sooner. */
export function pathsInEach(host: Host, folder: string, ...names: string[]): readonly string[] {
  const entries = host.list(folder);
  return remembered(pathsByListing(entries), names.join('/'), () =>
    entries.map(({ name }) => join(folder, name, ...names)),
  );
}

/** Whether a `node_modules` lies on the way from `folder` to the file. No command, agent or style loads from there. */
export const isInPackages = (folder: string, file: string): boolean =>
  /\/node_modules\//i.test(file.slice(folder.length));

/** The commands, agents or output styles in a folder. An agent in `node_modules` still takes its name. */
export function documentsIn(
  workspace: Workspace,
  { path, scope, root }: Folder,
  kind: Place['kind'],
): ConfigDocument[] {
  const place = { kind, scope, root };
  return filesBelow(workspace.host, path)
    .filter((file) => kind === 'agent' || !isInPackages(path, file))
    .map((file) => workspace.document(file, place))
    .filter((document) => document !== undefined);
}

/** The way from `folder` down to the file, less the file's own name. */
export function subfolders(folder: string, file: string): string[] {
  const end = file.lastIndexOf('/');
  return end > folder.length ? file.slice(folder.length + 1, end).split('/') : [];
}

export const stem = (file: string): string => basename(file).replace(/\.md$/, '');
