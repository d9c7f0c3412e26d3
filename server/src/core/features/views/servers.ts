import type { Configuration } from '../../effective/configuration';
import { targetOf } from '../../effective/servers/policy';
import type { McpServerEntry } from '../../effective/servers/servers';
import { maskValue } from '../../text/secrets';
import { code } from '../../text/wording';
import { droppedFiles, entryItem } from './entries';
import type { Item, View } from './item';
import { withLosers } from './lists';

export const serversView: View = (configuration) => [
  ...droppedFiles(configuration, [...new Set(configuration.mcpServers.map(({ document }) => document))]),
  ...withLosers(configuration.mcpServers, (server) => serverItem(configuration, server)),
];

export function serverItem(configuration: Configuration, server: McpServerEntry): Item {
  // Its own `target` has variables filled in, where a secret would no longer be known by its name.
  const target = targetOf(server.site, {});
  const address = [maskValue('url' in target ? target.url : target.command)].flat().join(' ');
  return entryItem(configuration, server, {
    label: server.name,
    description: address,
    tooltip: () => [address && code(address), `The names of its tools start with ${code(server.toolPrefix)}.`],
    icon: 'url' in target ? 'globe' : 'server-process',
  });
}
