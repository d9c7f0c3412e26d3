import type { ConfigDocument } from '../../documents/document';
import { textAt } from '../../shape/site';
import { joined } from '../../text/groups';
import type { Workspace } from '../../workspace/workspace';
import type { Configuration } from '../configuration';
import { ACTIVE, firstWins, isLoaded, overriddenBy, type Entry } from '../entry';
import { environmentLock } from '../environment';
import { inlineDocument } from '../flags';
import { pluginOnlyLock } from '../locks';
import type { Plugin } from '../plugins/plugin';
import { droppedFile } from '../written';
import { defined, fieldText, type Defined } from './fields';
import { documentsIn, foldersNamed, isInPackages, stem, subfolders, type Folder } from './files';

export interface AgentEntry extends Entry, Defined {
  /** The file's name stands in when the agent has none, and is therefore `invalid`. */
  readonly name: string;
  readonly description: string;
  readonly plugin?: Plugin;
  /** It takes the name, and nothing else of its file counts. */
  readonly isPlaceholder?: boolean;
}

export function resolveAgents(configuration: Configuration): AgentEntry[] {
  const { managed, user, project, added } = foldersNamed(configuration, 'agents');
  const own = (folder: Folder) => {
    const agents = configuration.workspace.deriveWithin(agentsIn, folder);
    const lock = pluginOnlyLock(configuration, 'agents', folder.scope);
    return lock ? agents.map((agent) => (isLoaded(agent) ? { ...agent, ...lock } : agent)) : agents;
  };
  const lists = [
    own(managed),
    flagAgents(configuration).map(agentOf),
    ...[...project, user, ...added.toReversed()].map(own),
    ...configuration.activePlugins.map(pluginAgents),
  ];
  const flagsLock = environmentLock(configuration, 'flags');
  const filesLock = environmentLock(configuration, 'agents');
  return firstWins(
    joined(lists),
    ({ name }) => name,
    (winner, loser) => overriddenBy('agent', winner, loser),
  ).map((agent) => {
    const lock = agent.scope === 'flag' ? flagsLock : filesLock;
    return lock ? { ...agent, ...lock } : agent;
  });
}

/** What Claude Code lists in place of an agent in `node_modules`. */
const PLACEHOLDER = {
  isPlaceholder: true,
  description: 'Not loaded: It is in a node_modules folder.',
  reason: 'it only takes the name, since it lies in `node_modules`',
};

/** Within one folder, the last file of a name wins, and a placeholder comes after all others. */
function agentsIn(workspace: Workspace, folder: Folder): AgentEntry[] {
  const agents = documentsIn(workspace, folder, 'agent')
    .map((document) => document.derive(ownAgent))
    .toReversed();
  const isPackaged = ({ file }: AgentEntry) => isInPackages(folder.path, file);
  const placeholders = agents.filter((agent) => isPackaged(agent) && isLoaded(agent));
  return [
    ...agents.filter((agent) => !isPackaged(agent)),
    ...placeholders.map((agent) => ({ ...agent, ...PLACEHOLDER })),
  ];
}

/** In a file, `\n` stands for a line break even outside quotes. */
function ownAgent(document: ConfigDocument): AgentEntry {
  const agent = agentOf(document);
  return { ...agent, description: agent.description.replaceAll('\\n', '\n') };
}

const agentOf = (document: ConfigDocument): AgentEntry => ({
  name: textAt(document.root, 'name') ?? stem(document.file),
  description: textAt(document.root, 'description') ?? '',
  ...defined(document),
  ...(droppedFile(document) ?? ACTIVE),
});

/** Each agent of `--agents` as the file that would say the same. JSON is YAML too. */
function flagAgents({ flags, cwd }: Configuration): ConfigDocument[] {
  if (flags.agents === undefined) return [];
  return Object.entries<object>(JSON.parse(flags.agents)).map(([name, agent]) => {
    const fields = JSON.stringify({ ...agent, name });
    return inlineDocument('agent', cwd, `---\n${fields.replaceAll('---', '--\\u002d')}\n---\n`);
  });
}

/** The last file of a name wins here too. */
export const pluginAgents = (plugin: Plugin): AgentEntry[] =>
  plugin
    .documents('agent')
    .map(({ folder, document }) => pluginAgent(plugin, folder, document))
    .toReversed();

function pluginAgent(plugin: Plugin, folder: string, document: ConfigDocument): AgentEntry {
  const said = (key: string) => fieldText(document, key)?.trim();
  const path = [plugin.name, ...subfolders(folder, document.file), fieldText(document, 'name') ?? stem(document.file)];
  return {
    name: path.join(':'),
    description:
      said('description') || said('when_to_use') || said('when-to-use') || `Agent from ${plugin.name} plugin`,
    plugin,
    ...defined(document),
    ...(droppedFile(document) ?? ACTIVE),
  };
}
