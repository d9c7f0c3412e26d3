import { watch, type FSWatcher } from 'node:fs';
import type { Host } from '#core/text/host';
import { ancestors, below, dirname, isWithin, join, resolve } from '#core/text/paths';

/**
 * Reports changes to whatever is read through its `host`, and to nothing else. It watches folders, one level each:
 * a watch on a file goes silent after an atomic save, and a recursive one on the home folder would drown in events.
 */
export class Watcher {
  readonly host: Host;
  /** Undefined for a folder that is not there yet; its parent's watch tells when it is. */
  readonly #watches = new Map<string, FSWatcher | undefined>();
  /** Events name real paths, and the core knows a file by the link that led to it. */
  readonly #links = new Map<string, Set<string>>();
  /** The folders above those real paths, whose events alone are worth a search of the links. */
  readonly #aboveLinked = new Set<string>();

  constructor(
    private readonly disk: Host,
    /** Whether the editor reports changes in this folder, through `report`. */
    private readonly isWatchedElsewhere: (folder: string) => boolean,
    private readonly onChange: (path: string) => void,
  ) {
    const watching =
      <Result>(ask: (path: string) => Result, isListing = false) =>
      (path: string) => {
        this.#follow(path, isListing);
        return ask(path);
      };
    this.host = {
      ...disk,
      read: watching(disk.read),
      list: watching(disk.list, true),
      kindOf: watching(disk.kindOf),
      isExecutable: watching(disk.isExecutable),
      realPath: watching(disk.realPath),
    };
  }

  report(path: string): void {
    if (this.#watches.has(path)) this.#close((folder) => isWithin(path, folder));
    for (const each of new Set([path, ...this.#throughLinks(path)])) this.onChange(each);
  }

  dispose(): void {
    this.#close(() => true);
  }

  /** An editor may report a new file without its new folders, and a deleted folder without what was in it. */
  *#throughLinks(path: string): Iterable<string> {
    for (const real of ancestors(path)) {
      for (const link of this.#links.get(real) ?? []) yield resolve(link, below(real, path) ?? '');
    }
    if (!this.#aboveLinked.has(path)) return;
    for (const [real, links] of this.#links) if (isWithin(path, real)) yield* links;
  }

  #follow(path: string, isListing: boolean): void {
    const real = this.disk.realPath(path);
    if (real !== path) {
      this.#links.set(real, (this.#links.get(real) ?? new Set()).add(path));
      for (const folder of ancestors(dirname(real))) this.#aboveLinked.add(folder);
    }
    for (const each of new Set([path, real])) this.#watch(isListing ? each : dirname(each));
  }

  #watch(folder: string): void {
    if (this.#watches.has(folder) || this.isWatchedElsewhere(folder)) return;
    if (dirname(folder) !== folder) this.#watch(dirname(folder));
    this.#watches.set(folder, undefined);
    try {
      const watcher = watch(folder, { persistent: false }, (_event, name) =>
        this.report(name ? join(folder, name) : folder),
      );
      this.#watches.set(
        folder,
        watcher.on('error', () => this.report(folder)),
      );
    } catch {
      // It is missing or closed to us.
    }
  }

  #close(isChosen: (folder: string) => boolean): void {
    for (const [folder, watcher] of this.#watches) {
      if (!isChosen(folder)) continue;
      watcher?.close();
      this.#watches.delete(folder);
    }
  }
}
