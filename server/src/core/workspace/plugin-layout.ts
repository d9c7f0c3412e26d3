import type { FileKind } from '#schemas/files';
import type { ConfigDocument } from '../documents/document';
import { stringsIn, textAt, writtenAt, type Site } from '../shape/site';
import { groupBy } from '../text/groups';
import { below, dirname, join, resolve } from '../text/paths';
import type { Workspace } from './workspace';

export const MANIFEST_FOLDER = '.claude-plugin';
export const SKILL_FILE = 'SKILL.md';

interface Component {
  /** The keys of the manifest that name paths for it. */
  readonly keys: readonly string[];
  readonly defaultPath: string;
  /** Whether those paths come on top of the default one, rather than in its place. */
  readonly adds?: true;
}

const COMPONENTS = {
  skill: { keys: ['skills'], defaultPath: 'skills', adds: true },
  command: { keys: ['commands'], defaultPath: 'commands' },
  agent: { keys: ['agents'], defaultPath: 'agents' },
  'output-style': { keys: ['outputStyles'], defaultPath: 'output-styles' },
  theme: { keys: ['experimental', 'themes'], defaultPath: 'themes' },
  'plugin-hooks': { keys: ['hooks'], defaultPath: 'hooks/hooks.json', adds: true },
  'plugin-mcp': { keys: ['mcpServers'], defaultPath: '.mcp.json', adds: true },
  'plugin-lsp': { keys: ['lspServers'], defaultPath: '.lsp.json', adds: true },
} as const satisfies Partial<Record<FileKind, Component>>;

export type ComponentKind = keyof typeof COMPONENTS;
export const COMPONENT_KINDS = Object.keys(COMPONENTS) as ComponentKind[];

/** Where a plugin keeps what it contributes. */
export interface PluginLayout {
  readonly root: string;
  readonly manifest: ConfigDocument | undefined;
  /** The files and folders of one kind, whether or not they exist. */
  paths(kind: ComponentKind): readonly string[];
}

/** `entries` are the plugin's entries in a marketplace, which may name components too. */
export function pluginLayout(workspace: Workspace, root: string, entries: readonly Site[] = []): PluginLayout {
  const place = { kind: 'plugin-manifest', scope: 'plugin', root } as const;
  const manifest = workspace.document(join(root, MANIFEST_FOLDER, 'plugin.json'), place);
  const byKind = new Map(
    COMPONENT_KINDS.map((kind) => {
      const { keys, defaultPath, adds }: Component = COMPONENTS[kind];
      const [own, listed] = [
        writtenAt(manifest?.root, ...keys),
        entries.flatMap((entry) => writtenAt(entry, ...keys) ?? []),
      ];
      // An entry adds to the default path, unless it picks its skills from those at the top of the marketplace.
      const picks =
        kind === 'skill' &&
        entries.every(isMarketplaceRoot) &&
        listed.flatMap(pathsIn).some((path) => workspace.host.kindOf(resolve(root, path)));
      const keepsDefault = !picks && (adds || !own);
      const paths = [...(keepsDefault ? [defaultPath] : []), ...[own, ...listed].flatMap(pathsIn)];
      return [kind, [...new Set(paths.map((path) => resolve(root, path)))]];
    }),
  );
  return { root, manifest, paths: (kind) => byKind.get(kind) ?? [] };
}

const isMarketplaceRoot = (entry: Site) => /^\.\/?$/.test(textAt(entry, 'source') ?? '');

/** One path, a list of them, or commands by name, each with its `source`. */
const pathsIn = (site: Site | undefined): string[] =>
  site?.node.kind === 'object'
    ? site.children.flatMap((command) => textAt(command, 'source') ?? [])
    : stringsIn(site).map(({ node }) => node.value);

export const marketplaceAt = (workspace: Workspace, root: string): ConfigDocument | undefined =>
  workspace.document(join(root, MANIFEST_FOLDER, 'marketplace.json'), { kind: 'marketplace', scope: 'plugin', root });

/** The folder of a marketplace's entry, when its source is a path. */
export function localSource(marketplace: ConfigDocument, entry: Site): string | undefined {
  const source = writtenAt(entry, 'source')?.node;
  if (source?.kind !== 'string') return undefined;
  const isBareName = !source.value.startsWith('.');
  const base = (isBareName && textAt(marketplace.root, 'metadata', 'pluginRoot')) || '.';
  return resolve(resolve(marketplace.place.root, base), source.value);
}

/** The entries of the marketplaces at and above a folder, by the folder of their plugin. The nearest come first. */
function entriesByFolder(workspace: Workspace, root: string): ReadonlyMap<string, Site[]> {
  const above = dirname(root) === root ? new Map<string, Site[]>() : workspace.derive(entriesByFolder, dirname(root));
  const marketplace = marketplaceAt(workspace, root);
  if (!marketplace) return above;
  const entries = writtenAt(marketplace.root, 'plugins')?.children ?? [];
  const byFolder = groupBy(entries, (entry) => localSource(marketplace, entry));
  for (const [folder, outer] of above) byFolder.set(folder, [...(byFolder.get(folder) ?? []), ...outer]);
  return byFolder;
}

/** The plugin whose root is this folder: one with a manifest, one that a marketplace above lists, or an installed one. */
export const pluginAt = (workspace: Workspace, directory: string): PluginLayout | undefined =>
  workspace.derive(findPlugin, directory);

function findPlugin(workspace: Workspace, directory: string): PluginLayout | undefined {
  const { host } = workspace;
  const entries = workspace.derive(entriesByFolder, directory).get(directory) ?? [];
  const isInstalled = below(join(host.places.userDir, 'plugins/cache'), directory)?.split('/').length === 3;
  const isPlugin = entries.length > 0 || isInstalled || host.kindOf(join(directory, MANIFEST_FOLDER, 'plugin.json'));
  return isPlugin ? pluginLayout(workspace, directory, entries) : undefined;
}
