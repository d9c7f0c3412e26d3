import { RESERVED_SERVER_NAMES } from '#schemas/mcp';
import { OWN_FILES } from '#schemas/settings/fields';
import { keptAt, stringsIn } from '../../shape/site';
import { MCP_PREFIX, mcpServerSegment } from '../../syntax/permission-rule';
import { code } from '../../text/wording';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, firstWins, invalid, overridden, overriddenBy, type Entry, type Fate } from '../entry';
import { pluginOnlyLock } from '../locks';
import { awaitsTrust, projectFlag, projectState } from '../state';
import { lossOf } from '../written';
import { managedMcpFile, serverDefinitions, type Definition } from './definitions';
import { identityOf, serverPolicy, targetOf, type Target } from './policy';

export interface McpServerEntry extends Entry, Definition {
  /** What the names of its tools start with: `mcp__<server>__`. */
  readonly toolPrefix: string;
  /** With variables filled in, so it may hold secrets that no name gives away. Show `writtenTarget` instead. */
  readonly target: Target;
}

export function resolveMcpServers(configuration: Configuration): McpServerEntry[] {
  const [admit, policy] = [admission(configuration), serverPolicy(configuration)];
  const switchedOff = new Set(namesInState(configuration, 'disabledMcpServers'));
  // The `env` of a project's settings reaches a server's process, but not its definition.
  const { env } = configuration.settings.from(...OWN_FILES).values;
  const candidates = serverDefinitions(configuration).map((server) => ({
    ...server,
    toolPrefix: `${MCP_PREFIX}${mcpServerSegment(server.name)}__`,
    target: targetOf(server.site, {
      ...env,
      ...(server.plugin && { CLAUDE_PLUGIN_ROOT: server.plugin.root }),
    }),
    ...(lossOf(server) ?? admit(server)),
  }));
  // A server that is kept out from here on has still taken its name.
  const named = firstWins(
    candidates,
    ({ name }) => name,
    (winner, loser) => overriddenBy('server', winner, loser),
  ).map((server) => {
    if (server.status !== 'active') return server;
    const switchOff = switchedOff.has(server.name) ? disabled('you switched it off for this project') : undefined;
    return { ...server, ...(policy(server, server.target) ?? switchOff) };
  });
  return withoutPluginTwins(named);
}

const namesInState = (configuration: Configuration, key: string): string[] =>
  stringsIn(keptAt(projectState(configuration), key)).map(({ node }) => node.value);

function admission(configuration: Configuration): (server: Definition) => Fate {
  const { settings } = configuration;
  const isExclusive = managedMcpFile(configuration) !== undefined;
  const approving = settings.only((file) => !awaitsTrust(configuration, file)).values;
  const approvesAll = approving.enableAllProjectMcpServers ?? projectFlag(configuration, 'enableAllProjectMcpServers');
  const names = (key: 'enabledMcpjsonServers' | 'disabledMcpjsonServers', from = settings.values) =>
    new Set([from[key] ?? [], namesInState(configuration, key)].flat().map(mcpServerSegment));
  const [approved, rejected] = [names('enabledMcpjsonServers', approving), names('disabledMcpjsonServers')];
  return ({ name, scope }) => {
    if (RESERVED_SERVER_NAMES.has(name)) return invalid('Claude Code keeps this name for a server of its own');
    if (isExclusive && scope !== 'managed') return disabled('`managed-mcp.json` shuts out all other servers');
    const lock = pluginOnlyLock(configuration, 'mcp', scope);
    if (lock || scope !== 'project') return lock ?? ACTIVE;
    if (rejected.has(mcpServerSegment(name))) return disabled('`disabledMcpjsonServers` rejects it');
    return approvesAll || approved.has(mcpServerSegment(name))
      ? ACTIVE
      : { status: 'unapproved', reason: 'waits for you to approve it in Claude Code' };
  };
}

/** A plugin's server is left out when an earlier one runs the same command or has the same URL. */
function withoutPluginTwins(servers: readonly McpServerEntry[]): McpServerEntry[] {
  const byTarget = new Map<string, McpServerEntry>();
  return servers.map((server) => {
    if (server.status !== 'active') return server;
    const key = identityOf(server.target);
    const twin = byTarget.get(key);
    if (!twin) byTarget.set(key, server);
    return twin && server.plugin
      ? { ...server, ...overridden(twin, `it is the same server as ${code(twin.name)}`) }
      : server;
  });
}
