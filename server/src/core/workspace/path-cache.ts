import type { Entry, EntryKind, FileContent, Host } from '../text/host';
import { ancestors, basename, dirname } from '../text/paths';

interface Known {
  children?: Set<string>;
  content?: { readonly value: FileContent | undefined };
  entries?: readonly Entry[];
  /** The names of `entries`, in a form that is the same on file systems that ignore case. */
  names?: ReadonlySet<string>;
  kind?: { readonly value: EntryKind | undefined };
  isExecutable?: boolean;
  realPath?: string;
  gitIndex?: ReadonlySet<string>;
}

/** Linux opens no longer path, and following one folder by folder could fill the stack. */
const MAX_PATH_LENGTH = 4096;

/** A host that asks the one beneath it once per path, until told that the path has changed. */
export class PathCache implements Host {
  readonly platform: Host['platform'];
  readonly places: Host['places'];
  readonly withinTimeLimit: Host['withinTimeLimit'];
  readonly #source: Host;
  readonly #known = new Map<string, Known>();

  constructor(source: Host) {
    this.#source = source;
    ({ platform: this.platform, places: this.places, withinTimeLimit: this.withinTimeLimit } = source);
  }

  read(file: string): FileContent | undefined {
    const known = this.#known.get(file)?.content;
    if (known || this.#isUnlisted(file)) return known?.value;
    return (this.#at(file).content ??= { value: this.#source.read(file) }).value;
  }

  list(directory: string): readonly Entry[] {
    if (directory.length > MAX_PATH_LENGTH) return [];
    return (this.#at(directory).entries ??= this.#source.list(directory));
  }

  kindOf(path: string): EntryKind | undefined {
    if (this.#isUnlisted(path)) return undefined;
    return (this.#at(path).kind ??= { value: this.#source.kindOf(path) }).value;
  }

  isExecutable(file: string): boolean {
    return (this.#at(file).isExecutable ??= this.#source.isExecutable(file));
  }

  realPath(path: string): string {
    if (path.length > MAX_PATH_LENGTH) return path;
    return (this.#at(path).realPath ??= this.#source.realPath(path));
  }

  gitIndex(file: string): ReadonlySet<string> {
    return (this.#at(file).gitIndex ??= this.#source.gitIndex(file));
  }

  /** What `read` gave, without reading anything. */
  peek(file: string): FileContent | undefined {
    return this.#known.get(file)?.content?.value;
  }

  /** Lets go of a file's text, which is read again if it is wanted again. */
  release(file: string): void {
    const known = this.#known.get(file);
    if (known) known.content = undefined;
  }

  /**
   * Forgets the path, all below it, and what its folder holds. Gives the highest path that it forgot, which may be a new
   * folder above; undefined when none of that was known.
   */
  forget(path: string): string | undefined {
    const top = this.#highestNewFolder(path) ?? path;
    const folder = this.#known.get(dirname(top));
    const wasKnown = this.#known.has(top) || folder?.entries !== undefined;
    if (folder) folder.entries = folder.names = undefined;
    this.#forgetTree(top);
    return wasKnown ? top : undefined;
  }

  /** Whether the listing of a folder above shows that the path does not exist, which saves asking. */
  #isUnlisted(path: string): boolean {
    if (path.length > MAX_PATH_LENGTH) return true;
    const parent = dirname(path);
    const folder = this.#known.get(parent);
    if (!folder) return parent !== path && this.#isUnlisted(parent);
    if (!folder.entries || parent === path) return false;
    return !(folder.names ??= new Set(folder.entries.map(({ name }) => folded(name)))).has(folded(basename(path)));
  }

  /** A watcher may report a new file without the folders that were made for it. */
  #highestNewFolder(path: string): string | undefined {
    return ancestors(dirname(path)).findLast((folder) => {
      const kind = this.#known.get(folder)?.kind;
      const siblings = dirname(folder) === folder ? undefined : this.#known.get(dirname(folder))?.entries;
      return (kind && !kind.value) || siblings?.every(({ name }) => name !== basename(folder));
    });
  }

  #forgetTree(path: string): void {
    const children = this.#known.get(path)?.children ?? [];
    this.#known.delete(path);
    for (const child of children) this.#forgetTree(child);
  }

  #at(path: string): Known {
    let known = this.#known.get(path);
    if (!known) {
      this.#known.set(path, (known = {}));
      if (dirname(path) !== path) (this.#at(dirname(path)).children ??= new Set()).add(path);
    }
    return known;
  }
}

const folded = (name: string) => (/[\u0080-\uFFFF]/.test(name) ? name.normalize() : name).toLowerCase();
