import type { FileKind } from '#schemas/files';
import type { ConfigDocument } from '../../documents/document';
import { keptAt, keptChildren, textAt, type Site } from '../../shape/site';
import { isWithin } from '../../text/paths';
import { pluginLayout, type ComponentKind, type PluginLayout } from '../../workspace/plugin-layout';
import type { Workspace } from '../../workspace/workspace';
import { filesBelow } from '../components/files';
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
  ) {
    this.#layout = pluginLayout(workspace, root, listing && [listing.site]);
    this.manifest = this.#layout.manifest;
    const [listedName, ownName] = [textAt(listing?.site, 'name'), textAt(this.manifest?.root, 'name')];
    this.name = ownName ?? listedName ?? root.slice(root.lastIndexOf('/') + 1);
    this.id = `${listedName ?? this.name}@${marketplace}`;
  }

  /** The manifest and the catalog's entry, as far as they exist. */
  get declarations(): Written[] {
    return [this.manifest && written(this.manifest, this.manifest.root), this.listing].filter(
      (each) => each !== undefined,
    );
  }

  /** Claude Code follows no path that leaves the plugin. */
  paths(kind: ComponentKind): readonly string[] {
    return this.#layout.paths(kind).filter((path) => isWithin(this.root, path));
  }

  document(file: string, kind: FileKind): ConfigDocument | undefined {
    return this.workspace.document(file, { kind, scope: 'plugin', root: this.root });
  }

  /** The files of one kind, each with the path that led to it. */
  documents(kind: ComponentKind): { folder: string; document: ConfigDocument }[] {
    const { host } = this.workspace;
    return this.paths(kind).flatMap((folder) =>
      (host.kindOf(folder) === 'directory' ? filesBelow(host, folder) : [folder]).flatMap((file) => {
        const document = this.document(file, kind);
        return document ? { folder, document } : [];
      }),
    );
  }
}

/** The objects that a declaration has under `key`, in place of paths or among them. */
export function inlineObjects({ site }: Written, key: string): Site[] {
  const value = keptAt(site, key);
  return (value?.node.kind === 'array' ? keptChildren(value) : value ? [value] : []).filter(
    ({ node }) => node.kind === 'object',
  );
}
