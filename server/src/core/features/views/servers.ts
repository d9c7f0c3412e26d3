import type { Configuration } from '../../effective/configuration';
import { managedMcpFile, projectMcpFiles } from '../../effective/servers/definitions';
import { writtenTarget } from '../../effective/servers/target';
import { reachableServers, type McpServerEntry } from '../../effective/servers/servers';
import { discoveredTools } from '../../effective/servers/tools';
import { maskValue } from '../../text/secrets';
import { code, counted } from '../../text/wording';
import { dotted } from '../phrases';
import { droppedFiles, entryItem } from './entries';
import type { Item, View } from './item';
import { paged, withLosers } from './lists';
import { toolItem } from './mcp-tools';

export const serversView: View = (configuration) => {
  const { mcpServers } = configuration;
  const files = [
    managedMcpFile(configuration) ?? [],
    projectMcpFiles(configuration),
    mcpServers.map(({ document }) => document),
  ];
  return [
    ...droppedFiles(configuration, files.flat()),
    ...withLosers(mcpServers, (server) => serverItem(configuration, server)),
  ];
};

export function serverItem(configuration: Configuration, server: McpServerEntry): Item {
  const target = writtenTarget(server);
  const address = [maskValue('url' in target ? target.url : target.command)].flat().join(' ');
  const isReachable = reachableServers(configuration).includes(server);
  const tools = isReachable ? discoveredTools(configuration.workspace, server) : undefined;
  return entryItem(configuration, server, {
    label: server.name,
    description: dotted(tools && counted(tools.length, 'tool'), address),
    tooltip: () => [address && code(address), `The names of its tools start with ${code(server.toolPrefix)}.`],
    icon: 'url' in target ? 'globe' : 'server-process',
    ...(isReachable && { actions: ['discover'], server: server.name }),
    children: tools?.length ? () => paged(tools, (tool) => toolItem(configuration, server, tool)) : undefined,
  });
}
