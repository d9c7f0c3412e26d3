import { BUILT_IN_AGENTS, BUILT_IN_COMMANDS, BUILT_IN_OUTPUT_STYLES, BUNDLED_SKILLS } from '#schemas/catalog/built-ins';
import { BUILT_IN_SERVERS } from '#schemas/mcp';
import type { ConfigDocument } from '../documents/document';
import type { NameKind, NameUse } from '../documents/name-uses';
import { keptChildren, writtenAt } from '../shape/site';
import { mcpServerSegment } from '../syntax/permission-rule';
import { perObject } from '../text/memo';
import { ancestors } from '../text/paths';
import { localSource, marketplaceAt, pluginAt } from '../workspace/plugin-layout';
import type { Workspace } from '../workspace/workspace';
import { pluginAgents } from './components/agents';
import { pluginStyles } from './components/output-styles';
import { pluginSkillFiles, skillLists } from './components/skill-files';
import { configurationAt, configurationFor, type Configuration } from './configuration';
import { Plugin } from './plugins/plugin';
import { pluginServers } from './servers/definitions';
import { written, type Written } from './written';

/** An agent, a skill, an output style or an MCP server that a file defines, whether or not it loads. */
export interface Definition extends Omit<Written, 'site'> {
  readonly name?: string;
  /** A skill answers to both of these. */
  readonly id?: string;
  readonly wanted?: string;
  readonly plugin?: Plugin;
}

/** Definitions by each name that they answer to. Of several, the one with the highest precedence. */
export type NameIndex = ReadonlyMap<string, Definition>;

interface Source {
  readonly builtIns: () => readonly string[];
  /** In one list or in several, from the highest precedence down. */
  readonly configured: (configuration: Configuration) => (readonly Definition[])[];
  readonly inPlugin: (plugin: Plugin, configuration: Configuration) => readonly Definition[];
}

const SOURCES: Readonly<Record<NameKind, Source>> = {
  agent: { builtIns: () => [...BUILT_IN_AGENTS.keys()], configured: ({ agents }) => [agents], inPlugin: pluginAgents },
  skill: {
    builtIns: () => [...BUNDLED_SKILLS, ...BUILT_IN_COMMANDS].flatMap(([name, { aliases = [] }]) => [name, ...aliases]),
    configured: skillLists,
    inPlugin: (plugin, configuration) => pluginSkillFiles(configuration, plugin),
  },
  'output-style': {
    builtIns: () => [...BUILT_IN_OUTPUT_STYLES.keys()],
    configured: ({ outputStyles }) => [outputStyles],
    inPlugin: pluginStyles,
  },
  'mcp-server': {
    builtIns: () => BUILT_IN_SERVERS,
    configured: ({ mcpServers }) => [mcpServers],
    inPlugin: pluginServers,
  },
};

export const builtInNames = (kind: NameKind): readonly string[] => SOURCES[kind].builtIns();

/** How a use spells its name: servers go by another form inside the names of their tools. */
export type Spelling = Pick<NameUse, 'kind' | 'inToolName'>;

/** What is configured where the file takes part, then what the plugins of its own repository bring, installed or not. */
export function namesFor(workspace: Workspace, document: ConfigDocument, { kind, inToolName }: Spelling): NameIndex[] {
  const { root } = document.place;
  const catalog = ancestors(root).find((folder) => marketplaceAt(workspace, folder));
  const keyFor = (folder: string) => JSON.stringify([kind, inToolName, folder]);
  return [
    ...workspace.derive(configuredNames, keyFor(configurationFor(workspace, document).cwd)),
    ...[root, catalog].flatMap((folder) => (folder ? [workspace.derive(pluginNames, keyFor(folder))] : [])),
  ];
}

/** What a name stands for in the file that uses it. Undefined for a built-in or unknown one. */
export const definitionOf = (workspace: Workspace, document: ConfigDocument, use: NameUse): Definition | undefined =>
  namesFor(workspace, document, use)
    .map((index) => index.get(use.name))
    .find(Boolean);

type Key = [kind: NameKind, inToolName: boolean, folder: string];

function configuredNames(workspace: Workspace, key: string): NameIndex[] {
  const [kind, inToolName, cwd]: Key = JSON.parse(key);
  const lists = SOURCES[kind].configured(configurationAt(workspace, cwd)).filter((list) => list.length > 0);
  return lists.map((list) => (inToolName ? indexOf(list, true) : plainIndexOf(list)));
}

const plainIndexOf = perObject((definitions: readonly Definition[]) => indexOf(definitions, false));

function pluginNames(workspace: Workspace, key: string): NameIndex {
  const [kind, inToolName, folder]: Key = JSON.parse(key);
  const configuration = configurationAt(workspace, workspace.startFolder);
  const definitions = pluginsAt(workspace, folder).flatMap((plugin) => SOURCES[kind].inPlugin(plugin, configuration));
  return indexOf(definitions, inToolName);
}

/** Those that a marketplace in this folder lists by path, and the one that the folder is. */
function pluginsAt(workspace: Workspace, folder: string): Plugin[] {
  const catalog = marketplaceAt(workspace, folder);
  const listed = keptChildren(writtenAt(catalog?.root, 'plugins')).flatMap((entry) => {
    const root = catalog && localSource(catalog, entry);
    return root ? new Plugin(workspace, root, '', written(catalog, entry)) : [];
  });
  return pluginAt(workspace, folder)?.manifest ? [...listed, new Plugin(workspace, folder, '')] : listed;
}

function indexOf(definitions: readonly Definition[], inToolName: boolean): NameIndex {
  const index = new Map<string, Definition>();
  const add = (name: string | undefined, definition: Definition) =>
    name && index.set(inToolName ? mcpServerSegment(name) : name, definition);
  for (const definition of definitions.toReversed()) {
    const { wanted, name, id } = definition;
    add(wanted, definition);
    if (name !== wanted) add(name, definition);
    if (id !== name) add(id, definition);
  }
  return index;
}
