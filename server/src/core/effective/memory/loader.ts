import { MAX_IMPORT_HOPS } from '#schemas/catalog/loading';
import type { ConfigDocument } from '../../documents/document';
import type { Place, Scope } from '../../documents/place';
import { withoutComments } from '../../syntax/markdown';
import { below, isWithin, join } from '../../text/paths';
import { span, type Location } from '../../text/span';
import { code } from '../../text/wording';
import { awaitsPaths } from '../components/fields';
import { filesBelow } from '../components/files';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, invalid, isActive, isLoaded, type Entry, type Fate } from '../entry';
import { projectFlag } from '../state';
import { droppedFile } from '../written';
import { Excludes } from './excludes';
import { resolveImports } from './imports';

/** A file of instructions. Its `file` is the real one, where a symlink led to it. */
export interface MemoryEntry extends Entry {
  readonly document: ConfigDocument;
  readonly kind: 'instructions' | 'rule' | 'import' | 'auto-memory';
  /** The `@path` that brings it in. */
  readonly importer?: Location;
  /** How many characters it adds to every conversation. */
  readonly characters: number;
}

interface Request {
  readonly path: string;
  readonly place: Place;
  /** What keeps it out, apart from anything about the file itself. */
  readonly bar?: Fate;
  readonly importer?: Location;
  /** How many imports lead to it. */
  readonly hops?: number;
}

const UNAPPROVED: Fate = {
  status: 'unapproved',
  reason: 'it lies outside the start folder, and waits for your approval in Claude Code',
};

/** Loads memory files with their imports, each once, in the order in which they are asked for. */
export class MemoryLoader {
  readonly #entries = new Map<string, MemoryEntry>();
  readonly #excludes: Excludes;

  constructor(
    private readonly configuration: Configuration,
    /** What keeps out all the files of a scope. */
    private readonly lockOn: (scope: Scope) => Fate | undefined,
  ) {
    this.#excludes = new Excludes(configuration.workspace.host, configuration.settings.values.claudeMdExcludes ?? []);
  }

  get entries(): MemoryEntry[] {
    return [...this.#entries.values()];
  }

  /** Whether the file has added text, now or as an earlier import. */
  loadFile(path: string, scope: Scope, root: string, bar = this.lockOn(scope)): boolean {
    return this.#load({ path, place: { kind: 'memory', scope, root }, bar });
  }

  /** Loads all below `rules` in this folder. */
  loadRules(folder: string, scope: Scope, root: string): void {
    const paths = filesBelow(this.configuration.workspace.host, join(folder, 'rules'));
    const [place, bar] = [{ kind: 'rule', scope, root } as const, this.lockOn(scope)];
    this.#excludes.prepare(paths, true);
    for (const path of paths) this.#load({ path, place, bar });
  }

  #load(request: Request): boolean {
    const { workspace } = this.configuration;
    const { path, place, importer } = request;
    const document = workspace.document(path, place);
    if (!document) return false;
    const file = workspace.host.realPath(path);
    const known = this.#entries.get(file);
    if (known && isLoaded(known)) return known.importer !== undefined;

    const { length } = withoutComments(document.text, document.body).trim();
    const fate = request.bar ?? this.#refusal(request, file) ?? fateOfContent(document, length);
    if (known && !isLoaded(fate)) return false;
    const characters = isActive(fate) ? length : 0;
    const kind = kindOf(request);
    // A file that was kept out at first takes its place in the order from where it does load.
    this.#entries.delete(file);
    this.#entries.set(file, { scope: place.scope, file, span: span(0), document, kind, importer, characters, ...fate });
    if (isLoaded(fate)) this.#loadImports(document, request);
    return characters > 0;
  }

  #loadImports(document: ConfigDocument, { path, place, hops = 0 }: Request): void {
    for (const { target, problem, span: at } of resolveImports(this.configuration.workspace.host, document)) {
      if (problem === 'missing' || problem === 'folder') continue;
      const bar = problem && invalid('Claude Code imports only the text formats that it knows');
      this.#load({ path: target, place, bar, importer: { file: path, span: at }, hops: hops + 1 });
    }
  }

  #refusal(request: Request, file: string): Fate | undefined {
    const { path, place, hops = 0 } = request;
    if (hops > MAX_IMPORT_HOPS) return disabled(`it is more than ${MAX_IMPORT_HOPS} imports deep`);
    const glob = place.scope === 'managed' ? undefined : this.#excludes.globFor(path, kindOf(request) === 'rule');
    if (glob) return disabled(`\`claudeMdExcludes\` has ${code(glob)}`);
    return this.#needsApproval(request, file) ? UNAPPROVED : undefined;
  }

  /** Only the user's own files may reach outside the start folder unasked, by an import or by a linked rule. */
  #needsApproval({ path, place: { kind, scope, root }, importer }: Request, file: string): boolean {
    const { workspace, cwd } = this.configuration;
    const realCwd = workspace.host.realPath(cwd);
    const isInside = isWithin(realCwd, file) && (!importer || isWithin(realCwd, path) || isWithin(cwd, path));
    if (scope === 'user' || isInside) return false;
    const unlinked = join(workspace.host.realPath(root), below(root, path) ?? '');
    const isLinkedRule = kind === 'rule' && file !== unlinked;
    if (!importer && !isLinkedRule) return false;
    return !projectFlag(this.configuration, 'hasClaudeMdExternalIncludesApproved');
  }
}

const fateOfContent = (document: ConfigDocument, length: number): Fate =>
  droppedFile(document) ?? (length === 0 ? disabled('it has no text') : awaitsPaths(document)) ?? ACTIVE;

function kindOf({ importer, place }: Request): MemoryEntry['kind'] {
  if (importer) return 'import';
  return place.kind === 'rule' ? 'rule' : 'instructions';
}
