import { textOf, type Host } from '../text/host';
import { ancestors, basename, below, dirname, join, resolve } from '../text/paths';

export interface Repository {
  /** The top of this checkout. */
  readonly root: string;
  /** The top of the main checkout, which differs from `root` in a linked worktree. */
  readonly mainRoot: string;
  /** Where git keeps this checkout's index. */
  readonly gitDir: string;
}

/** The git repository that a folder lies in, found without running git. */
export function repositoryAt(host: Host, folder: string): Repository | undefined {
  const root = ancestors(folder).find((each) => host.kindOf(join(each, '.git')));
  if (!root) return undefined;
  const marker = join(root, '.git');
  const pointer = host.kindOf(marker) === 'file' ? /^gitdir:(.+)/.exec(textOf(host, marker) ?? '')?.[1] : undefined;
  if (!pointer) return { root, mainRoot: root, gitDir: marker };
  const gitDir = resolve(root, pointer.trim());
  return { root, mainRoot: mainCheckout(host, marker, gitDir) ?? root, gitDir };
}

/** The main checkout must point back, or any folder could borrow its trust. A submodule has none. */
function mainCheckout(host: Host, marker: string, gitDir: string): string | undefined {
  const [common, back] = ['commondir', 'gitdir'].map((name) => {
    const path = textOf(host, join(gitDir, name))?.trim();
    return path && resolve(gitDir, path);
  });
  if (!common || !back || dirname(gitDir) !== join(common, 'worktrees')) return undefined;
  if (host.realPath(back) !== host.realPath(marker)) return undefined;
  return basename(common) === '.git' ? dirname(common) : common;
}

export function isTracked(host: Host, file: string): boolean {
  const repository = repositoryAt(host, dirname(file));
  const path = repository && below(repository.root, file);
  return repository !== undefined && path !== undefined && host.gitIndex(join(repository.gitDir, 'index')).has(path);
}
