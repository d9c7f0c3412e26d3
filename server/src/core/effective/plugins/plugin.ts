import type { FileKind } from '#schemas/files';
import type { ConfigDocument } from '../../documents/document';
import { isString, keptAt, keptChildren, textAt, writtenAt, type Site } from '../../shape/site';
import { basename, isWithin } from '../../text/paths';
import { pluginLayout, type ComponentKind, type PluginLayout } from '../../workspace/plugin-layout';
import type { Workspace } from '../../workspace/workspace';
import { filesBelow, isInPackages } from '../components/files';
import { written, type Written } from '../written';

/** The files of one plugin. */
export class Plugin {
  readonly manifest: ConfigDocument | undefined;
  /** The prefix of what it contributes. */
  readonly name: string;
  /** `plugin@marketplace` */
  readonly id: string;
  readonly #layout: PluginLayout;

  constructor(
    private readonly workspace: Workspace,
    readonly root: string,
    marketplace: string,
    /** Its entry in the marketplace's catalog. */
    readonly listing?: Written,
    /** The folder that its links may not leave, if there is one. */
    private readonly boundary?: string,
  ) {
    this.#layout = pluginLayout(workspace, root, listing && [listing.site]);
    this.manifest = this.#layout.manifest;
    const listed = listedName(listing?.site);
    this.name = textAt(this.manifest?.root, 'name') ?? listed ?? basename(root);
    this.id = `${listed ?? this.name}@${marketplace}`;
  }

  /** The manifest and the catalog's entry, as far as they exist. */
  get declarations(): Written[] {
    return [this.manifest && written(this.manifest, this.manifest.root), this.listing].filter(
      (each) => each !== undefined,
    );
  }

  /** Claude Code follows no path that leaves the plugin. */
  paths(kind: ComponentKind): readonly string[] {
    // The catalog's entry can name no file of hooks, and one of servers only where there is no manifest.
    const ignoresListing = kind === 'plugin-hooks' || (kind === 'plugin-mcp' && this.manifest);
    const layout = ignoresListing ? pluginLayout(this.workspace, this.root) : this.#layout;
    return layout.paths(kind).filter((path) => isWithin(this.root, path));
  }

  document(file: string, kind: FileKind): ConfigDocument | undefined {
    const { host } = this.workspace;
    const document = this.workspace.document(file, { kind, scope: 'plugin', root: this.root });
    const escapes = document && this.boundary && !isWithin(host.realPath(this.boundary), host.realPath(file));
    return escapes ? undefined : document;
  }

  /** The file at `path`, or those below it whose names match. In a plugin, that search passes over links. */
  filesAt(path: string, name?: RegExp): string[] {
    const { host } = this.workspace;
    if (host.kindOf(path) !== 'directory') return [path];
    return filesBelow(host, path, { name, followsLinks: false }).filter((file) => !isInPackages(path, file));
  }

  /** The files of one kind, each with the path that led to it. */
  documents(kind: ComponentKind): { folder: string; document: ConfigDocument }[] {
    return this.paths(kind).flatMap((folder) =>
      this.filesAt(folder).flatMap((file) => {
        const document = this.document(file, kind);
        return document ? { folder, document } : [];
      }),
    );
  }
}

/** The objects that a declaration has under `key`, in place of paths or among them. */
export function inlineObjects({ site }: Written, key: string): Site[] {
  const value = keptAt(site, key);
  if (!value) return [];
  const candidates = value.node.kind === 'array' ? keptChildren(value) : [value];
  return candidates.filter(({ node }) => node.kind === 'object');
}

/** An installed plugin still loads when the rest of its entry is bad. */
export function listedName(entry: Site | undefined): string | undefined {
  const name = writtenAt(entry, 'name');
  return isString(name) ? name.node.value : undefined;
}
