import type { FileKind } from '#schemas/files';
import { PERMISSION_TESTS_FILE } from '#schemas/permission-tests';
import { TEAM_CONFIG_FILE } from '#schemas/team-config';
import type { ConfigDocument } from '../documents/document';
import type { Place } from '../documents/place';
import type { Places } from '../text/host';
import { ancestors, basename, below, dirname, isWithin, join } from '../text/paths';
import {
  COMPONENT_KINDS,
  MANIFEST_FOLDER,
  pluginAt,
  type ComponentKind,
  type PluginLayout,
  SKILL_FILE,
} from './plugin-layout';
import {
  LOOSE_STRAY_NAME,
  STRAY_EXTENSION,
  strayInConfigFolder,
  strayInPlugin,
  strayInProject,
  type Stray,
} from './strays';
import type { Workspace } from './workspace';

export const CONFIG_FOLDER = '.claude';

type Layout = readonly (readonly [path: RegExp, kind: FileKind])[];

/** Below any `.claude` folder, and below the user's folder. */
const SHARED_LAYOUT: Layout = [
  [/^skills\/[^/]+\/SKILL\.md$/, 'skill'],
  [/^commands\/.+\.md$/, 'command'],
  [/^agents\/.+\.md$/, 'agent'],
  [/^output-styles\/.+\.md$/, 'output-style'],
  [/^rules\/.+\.md$/, 'rule'],
  [/^(?:CLAUDE|AGENTS)\.md$/, 'memory'],
  [/^settings(?:\.local)?\.json$/, 'settings'],
];

const USER_LAYOUT: Layout = [
  ...SHARED_LAYOUT,
  [/^keybindings\.json$/, 'keybindings'],
  [/^themes\/[^/]+\.json$/, 'theme'],
];

/** In any folder. Policy files count wherever they lie, since that is usually the repository they are deployed from. */
export const LOOSE_FILES: ReadonlyMap<string, Omit<Place, 'root'>> = new Map([
  ['CLAUDE.md', { kind: 'memory', scope: 'project' }],
  ['AGENTS.md', { kind: 'memory', scope: 'project' }],
  ['CLAUDE.local.md', { kind: 'memory', scope: 'local' }],
  ['.mcp.json', { kind: 'mcp', scope: 'project' }],
  [TEAM_CONFIG_FILE, { kind: 'team-config', scope: 'project' }],
  ['managed-settings.json', { kind: 'settings', scope: 'managed' }],
  ['managed-mcp.json', { kind: 'mcp', scope: 'managed' }],
]);

export const DROP_IN_FOLDER = 'managed-settings.d';

/** What the file is to Claude Code; undefined when it is none of its files. */
export function placeOf(workspace: Workspace, file: string): Place | undefined {
  const { places } = workspace.host;
  if (file === places.stateFile) return { kind: 'state', scope: 'user', root: places.userDir };
  if (file.endsWith(`/${CONFIG_FOLDER}/${PERMISSION_TESTS_FILE}`)) {
    return { kind: 'permission-tests', scope: 'project', root: dirname(dirname(file)) };
  }
  const place = /\.(?:md|json)$/.test(file) ? properPlace(workspace, file) : undefined;
  return place ?? strayAt(workspace, file)?.place;
}

function properPlace(workspace: Workspace, file: string): Place | undefined {
  const { places } = workspace.host;
  const liesInConfigFolder = file.includes(`/${CONFIG_FOLDER}/`) || isWithin(places.userDir, file);
  for (const folder of liesInConfigFolder ? ancestors(dirname(file)) : []) {
    const place = inConfigFolder(places, folder, file);
    if (place) return place;
  }
  for (const plugin of workspace.derive(pluginsOver, dirname(file))) {
    const kind = kindInPlugin(plugin, file);
    if (kind) return { kind, scope: 'plugin', root: plugin.root };
  }
  return inAnyFolder(places, file);
}

/** The plugins at and above a folder, the nearest first. */
function pluginsOver(workspace: Workspace, folder: string): readonly PluginLayout[] {
  const above = dirname(folder) === folder ? [] : workspace.derive(pluginsOver, dirname(folder));
  const own = pluginAt(workspace, folder);
  return own ? [own, ...above] : above;
}

/** For a file that has no proper place: why not, if it was meant to have one. The nearest owner decides. */
export function strayAt(workspace: Workspace, file: string): (Stray & { readonly place: Place }) | undefined {
  if (!STRAY_EXTENSION.test(file)) return undefined;
  const { host } = workspace;
  const placed = (stray: Stray | undefined, scope: Place['scope'], root: string) =>
    stray && { ...stray, place: { kind: 'stray', scope, root } as const };
  const parent = dirname(file);
  for (const folder of ancestors(parent)) {
    if (folder === host.places.userDir) return placed(strayInConfigFolder(host, folder, file), 'user', folder);
    if (basename(folder) === CONFIG_FOLDER) {
      return placed(
        strayInConfigFolder(host, folder, file),
        /local/i.test(basename(file)) ? 'local' : 'project',
        dirname(folder),
      );
    }
    if (pluginAt(workspace, folder)) return placed(strayInPlugin(host, folder, file), 'plugin', folder);
  }
  const isInProject =
    LOOSE_STRAY_NAME.test(basename(file)) && ['.git', CONFIG_FOLDER].some((name) => host.kindOf(join(parent, name)));
  return isInProject ? placed(strayInProject(host, file), 'project', parent) : undefined;
}

export function documentAt(workspace: Workspace, file: string): ConfigDocument | undefined {
  const place = placeOf(workspace, file);
  return place && workspace.document(file, place);
}

/** Whether Claude Code writes the file itself, and may do so again at any moment: its state, or an installed plugin. */
export const isClaudeCodesOwn = ({ userDir }: Places, { file, place }: ConfigDocument): boolean =>
  place.kind === 'state' || isWithin(join(userDir, 'plugins'), file);

export const isConfigFolder = (places: Places, folder: string): boolean =>
  folder === places.userDir || basename(folder) === CONFIG_FOLDER;

function inConfigFolder(places: Places, folder: string, file: string): Place | undefined {
  if (!isConfigFolder(places, folder)) return undefined;
  const path = below(folder, file) ?? '';
  const isUser = folder === places.userDir;
  const kind = (isUser ? USER_LAYOUT : SHARED_LAYOUT).find(([pattern]) => pattern.test(path))?.[1];
  const root = dirname(folder);
  if (!kind) return undefined;
  if (path === 'settings.local.json') return { kind, scope: 'local', root };
  if (isUser) return { kind, scope: 'user', root: folder };
  return { kind, scope: root === places.managedDir && kind !== 'settings' ? 'managed' : 'project', root };
}

/** The way from a component's path, which may be the file itself, down to one of its files. */
const COMPONENT_FILES: Readonly<Record<ComponentKind, RegExp>> = {
  skill: /^(?:[^/]+\/)?SKILL\.md$/,
  command: /^$|\.md$/,
  agent: /^$|\.md$/,
  'output-style': /^$|\.md$/,
  theme: /^$|^[^/]+\.json$/,
  'plugin-hooks': /^$/,
  'plugin-mcp': /^$/,
  'plugin-lsp': /^$/,
};

function kindInPlugin(plugin: PluginLayout, file: string): FileKind | undefined {
  if (below(plugin.root, file) === SKILL_FILE) return 'skill';
  return COMPONENT_KINDS.find((kind) =>
    plugin.paths(kind).some((path) => {
      const rest = below(path, file);
      return rest !== undefined && COMPONENT_FILES[kind].test(rest);
    }),
  );
}

function inAnyFolder(places: Places, file: string): Place | undefined {
  const [folder, name] = [dirname(file), basename(file)];
  const root = dirname(folder);
  if (basename(folder) === MANIFEST_FOLDER) {
    if (name === 'marketplace.json') return { kind: 'marketplace', scope: 'plugin', root };
    return name === 'plugin.json' ? { kind: 'plugin-manifest', scope: 'plugin', root } : undefined;
  }
  if (basename(folder) === DROP_IN_FOLDER) {
    return /^[^.].*\.json$/.test(name) ? { kind: 'settings', scope: 'managed', root } : undefined;
  }
  const loose = isConfigFolder(places, folder) ? undefined : LOOSE_FILES.get(name);
  return loose && { ...loose, ...(folder === places.managedDir && { scope: 'managed' }), root: folder };
}
