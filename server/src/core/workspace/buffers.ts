import type { Entry, EntryKind, FileContent, Host } from '../text/host';
import { basename, dirname } from '../text/paths';
import { PathCache } from './path-cache';

/** The files as they will be once every open editor is saved. */
export class BufferedHost extends PathCache {
  readonly #buffers = new Map<string, FileContent>();

  /** `text` is undefined once the editor is closed. */
  setBuffer(file: string, text: string | undefined): void {
    if (text === undefined) this.#buffers.delete(file);
    else this.#buffers.set(file, { text });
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
    if (this.#buffers.size === 0) return entries;
    const unsaved = [...this.#buffers.keys()]
      .filter((file) => dirname(file) === directory && !super.kindOf(file))
      .map((file): Entry => ({ name: basename(file), kind: 'file', isLink: false }));
    return unsaved.length > 0 ? [...entries, ...unsaved].toSorted((a, b) => (a.name < b.name ? -1 : 1)) : entries;
  }
}
