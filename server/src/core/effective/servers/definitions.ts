import type { ConfigDocument } from '../../documents/document';
import { writtenAt, type Site } from '../../shape/site';
import { ancestors, join } from '../../text/paths';
import type { Configuration } from '../configuration';
import { inlineObjects, type Plugin } from '../plugins/plugin';
import { projectState, stateDocument } from '../state';
import { written, type Written } from '../written';

/** A server as it is written. Its site is the definition, under the server's key. */
export interface ServerDefinition extends Written {
  /** For a plugin's server, `plugin:<plugin>:<server>`. */
  readonly name: string;
  readonly plugin?: Plugin;
}

/** If it exists, only managed servers load. */
export function managedMcpFile({ workspace }: Configuration): ConfigDocument | undefined {
  const root = workspace.host.places.managedDir;
  return workspace.document(join(root, 'managed-mcp.json'), { kind: 'mcp', scope: 'managed', root });
}

/** The nearest first. */
export const projectMcpFiles = ({ workspace, cwd }: Configuration): ConfigDocument[] =>
  ancestors(cwd).flatMap(
    (root) => workspace.document(join(root, '.mcp.json'), { kind: 'mcp', scope: 'project', root }) ?? [],
  );

/** Every server in every file, in order of precedence. */
export function serverDefinitions(configuration: Configuration): ServerDefinition[] {
  const state = stateDocument(configuration.workspace);
  const policies = configuration.settings.files.filter(({ place }) => place.scope === 'managed').toReversed();
  const local = serversIn(state, writtenAt(projectState(configuration), 'mcpServers'));
  return [
    ...serversOf(managedMcpFile(configuration)),
    ...policies.flatMap((file) => serversOf(file, 'managedMcpServers')),
    ...local.map((server) => ({ ...server, scope: 'local' as const })),
    ...projectMcpFiles(configuration).flatMap((file) => serversOf(file)),
    ...serversOf(state),
    ...configuration.activePlugins.flatMap(pluginServers),
  ];
}

const serversOf = (document: ConfigDocument | undefined, key = 'mcpServers'): ServerDefinition[] =>
  serversIn(document, writtenAt(document?.root, key));

function serversIn(document: ConfigDocument | undefined, servers: Site | undefined): ServerDefinition[] {
  if (!document || servers?.node.kind !== 'object') return [];
  return servers.children.map((site) => ({ ...written(document, site), name: site.key?.value ?? '' }));
}

/** What the manifest names outranks `.mcp.json`. The catalog's entry counts only where there is no manifest. */
export function pluginServers(plugin: Plugin): ServerDefinition[] {
  const inFiles = plugin
    .documents('plugin-mcp')
    .flatMap(({ document }) => serversIn(document, writtenAt(document.root, 'mcpServers') ?? document.root));
  const inline = plugin.declarations
    .slice(0, 1)
    .flatMap((declaration) =>
      inlineObjects(declaration, 'mcpServers').flatMap((site) => serversIn(declaration.document, site)),
    );
  const servers = [...inFiles, ...inline];
  // The last of a name takes the place of the first, and that place decides between twins.
  const lastOfName = new Map(servers.map((server) => [server.name, server]));
  return [...new Set([...lastOfName.values(), ...servers.toReversed()])]
    .filter(({ name }) => name !== '$schema')
    .map((server) => ({ ...server, name: `plugin:${plugin.name}:${server.name}`, plugin }));
}
