import type { ConfigDocument } from '../../documents/document';
import { keptChildren, textAt } from '../../shape/site';
import { slice } from '../../text/span';
import type { Configuration } from '../configuration';
import { ACTIVE, firstWins, overriddenBy, type Entry } from '../entry';
import { environmentLock } from '../environment';
import { inlineDocument } from '../flags';
import { pluginOnlyLock } from '../locks';
import type { Plugin } from '../plugins/plugin';
import { droppedFile } from '../written';
import { agentTools, type AgentTools } from './agent-tools';
import { defined, fieldText, type Defined } from './fields';
import { documentsIn, foldersNamed, stem, subfolders, type Folder } from './files';

export interface AgentEntry extends Entry, Defined {
  /** The file's name stands in when the agent has none, and is therefore `invalid`. */
  readonly name: string;
  readonly description: string;
  readonly tools: AgentTools;
  readonly plugin?: Plugin;
}

type Definition = Omit<AgentEntry, 'tools'>;

export function resolveAgents(configuration: Configuration): AgentEntry[] {
  const { managed, user, project, added } = foldersNamed(configuration, 'agents');
  // Within one folder, the last file of a name wins.
  const own = (folder: Folder) => documentsIn(configuration, folder, 'agent').toReversed();
  const documents = [...own(managed), ...flagAgents(configuration), ...[...project, user, ...added].flatMap(own)];
  const denied = configuration.permissions.rules
    .filter(({ status, behavior, parsed }) => status === 'active' && behavior === 'deny' && !parsed.content)
    .map(({ parsed }) => parsed.tool);
  return firstWins(
    [
      ...documents.map((document) => ownAgent(configuration, document)),
      ...configuration.activePlugins.flatMap(pluginAgents),
    ],
    ({ name }) => name,
    (winner, loser) => overriddenBy('agent', winner, loser),
  ).map((agent) => ({
    ...agent,
    ...environmentLock(configuration, agent.scope === 'flag' ? 'flags' : 'agents'),
    tools: agentTools(agent.document.data, denied),
  }));
}

function ownAgent(configuration: Configuration, document: ConfigDocument): Definition {
  const { root, file, place } = document;
  const lock = place.scope === 'flag' ? undefined : pluginOnlyLock(configuration, 'agents', place.scope);
  return {
    ...defined(document),
    name: textAt(root, 'name') ?? stem(file),
    description: textAt(root, 'description')?.replaceAll('\\n', '\n') ?? '',
    ...(droppedFile(document) ?? lock ?? ACTIVE),
  };
}

/** Each agent of `--agents` as the file that would say the same. JSON is YAML too. */
function flagAgents({ flags, cwd }: Configuration): ConfigDocument[] {
  if (flags.agents === undefined) return [];
  const { data, text } = inlineDocument('plugin-records', cwd, flags.agents);
  return keptChildren(data).map(({ key, node }) => {
    const fields = JSON.stringify({ ...JSON.parse(slice(text, node.span)), name: key?.value });
    return inlineDocument('agent', cwd, `---\n${fields.replaceAll('---', '--\\u002d')}\n---\n`);
  });
}

/** The last file of a name wins here too. */
export function pluginAgents(plugin: Plugin): Definition[] {
  return plugin
    .documents('agent')
    .toReversed()
    .map(({ folder, document }) => {
      const [description = `Agent from ${plugin.name} plugin`] = ['description', 'when_to_use', 'when-to-use'].flatMap(
        (key) => fieldText(document, key)?.trim() || [],
      );
      const path = [
        plugin.name,
        ...subfolders(folder, document.file),
        fieldText(document, 'name') ?? stem(document.file),
      ];
      return { ...defined(document), name: path.join(':'), description, plugin, ...(droppedFile(document) ?? ACTIVE) };
    });
}
