import type { Entry, EntryKind, FileContent, Host } from '../text/host';
import { basename, dirname } from '../text/paths';
import { PathCache } from './path-cache';

/** The files as they will be once every open editor is saved. */
export class BufferedHost extends PathCache {
  readonly #buffers = new Map<string, FileContent>();
  readonly #byFolder = new Map<string, Set<string>>();

  /** `text` is undefined once the editor is closed. */
  setBuffer(file: string, text: string | undefined): void {
    const siblings = this.#byFolder.get(dirname(file)) ?? new Set();
    if (text === undefined) {
      this.#buffers.delete(file);
      siblings.delete(file);
    } else {
      this.#buffers.set(file, { text });
      this.#byFolder.set(dirname(file), siblings.add(file));
    }
  }

  isOpen(file: string): boolean {
    return this.#buffers.has(file);
  }

  override read(file: string): ReturnType<Host['read']> {
    return this.#buffers.get(file) ?? super.read(file);
  }

  override kindOf(path: string): EntryKind | undefined {
    return this.#buffers.has(path) ? 'file' : super.kindOf(path);
  }

  override list(directory: string): readonly Entry[] {
    const entries = super.list(directory);
    const unsaved = [...(this.#byFolder.get(directory) ?? [])]
      .filter((file) => !super.kindOf(file))
      .map((file): Entry => ({ name: basename(file), kind: 'file', isLink: false }));
    return unsaved.length > 0 ? [...entries, ...unsaved].toSorted((a, b) => (a.name < b.name ? -1 : 1)) : entries;
  }
}
