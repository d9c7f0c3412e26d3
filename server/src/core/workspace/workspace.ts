import { ConfigDocument } from '../documents/document';
import { samePlace, type Place } from '../documents/place';
import { textOf, type FileContent, type Host } from '../text/host';
import { Lines } from '../text/lines';
import { remembered } from '../text/memo';
import { BufferedHost } from './buffers';
import { Derivations } from './derivations';

/** The files of one machine, each read once. Everything above this layer reads through it. */
export class Workspace {
  readonly #host: BufferedHost;
  // Keyed by content, which the host replaces when a file changes, so that nothing here needs clearing.
  readonly #documents = new WeakMap<FileContent, ConfigDocument[]>();
  readonly #lines = new WeakMap<FileContent, Lines>();
  readonly #derived = new Derivations();

  constructor(
    source: Host,
    /** Where Claude Code is taken to start, for files that belong to no project. */
    public startFolder: string,
    /** The same files, for a walk that should leave nothing cached or watched. */
    readonly disk: Host = source,
  ) {
    this.#host = new BufferedHost(source);
  }

  get host(): Host {
    return this.#host;
  }

  /** Lets the text of an open editor stand for the file; undefined once it is closed. */
  setBuffer(file: string, text: string | undefined): void {
    this.#host.setBuffer(file, text);
    this.#derived.changed(file);
  }

  /** Runs `work` as if these files had these texts. */
  supposing<Result>(texts: ReadonlyMap<string, string>, work: () => Result): Result {
    const buffers = [...texts.keys()].map(
      (file) => [file, this.#host.isOpen(file) ? textOf(this.#host, file) : undefined] as const,
    );
    for (const [file, text] of texts) this.setBuffer(file, text);
    try {
      return work();
    } finally {
      for (const [file, text] of buffers) this.setBuffer(file, text);
    }
  }

  /** Takes note that a path changed on disk. False when nothing depended on it. */
  invalidate(path: string): boolean {
    const forgotten = this.#host.forget(path);
    if (forgotten) this.#derived.changed(forgotten);
    return forgotten !== undefined;
  }

  /** Frees what is kept of a file that is unlikely to be needed again. */
  release(file: string): void {
    const content = this.#host.peek(file);
    // An agent's name is in its text, so one mention of any agent needs them all.
    if (!content || this.#documents.get(content)?.[0]?.place.kind === 'agent') return;
    this.#host.release(file);
    // A weak map would let go too, but only after the collector has copied all of it once.
    this.#documents.delete(content);
    this.#lines.delete(content);
  }

  /** Undefined when there is no such file. */
  document(file: string, place: Place): ConfigDocument | undefined {
    const content = this.#host.read(file);
    if (!content) return undefined;
    const readings = this.#documents.get(content);
    const known = readings?.find((document) => samePlace(document.place, place));
    if (known) return known;
    const document = new ConfigDocument(file, place, content);
    this.#documents.set(content, readings ? [...readings, document] : [document]);
    return document;
  }

  lines(file: string): Lines {
    const content = this.#host.read(file);
    if (!content || !('text' in content)) return new Lines('');
    return remembered(this.#lines, content, () => new Lines(content.text, this.#host.isOpen(file)));
  }

  /** `derivation(workspace, key)`, computed once until any file changes. */
  derive<Value>(derivation: (workspace: Workspace, key: string) => Value, key: string): Value {
    return remembered(this.#derived.ofAnyFile(derivation), key, () => derivation(this, key));
  }

  /** For a derivation that reads nothing outside `folder.path`: its value outlasts changes elsewhere. */
  deriveWithin<Folder extends { readonly path: string }, Value>(
    derivation: (workspace: Workspace, folder: Folder) => Value,
    folder: Folder,
  ): Value {
    return remembered(this.#derived.within(folder.path, derivation), JSON.stringify(folder), () =>
      derivation(this, folder),
    );
  }

  /** For what each keystroke in `file` needs of the others: the value outlasts changes to `file` itself. */
  deriveAround<Value>(derivation: (workspace: Workspace, file: string) => Value, file: string): Value {
    return remembered(this.#derived.around(file, derivation), file, () => derivation(this, file));
  }
}
