import { MCP_PREFIX, mcpServerSegment } from '../../syntax/permission-rule';
import { code } from '../../text/wording';
import type { Configuration } from '../configuration';
import { disabled, firstWins, isActive, overridden, overriddenBy, type Entry } from '../entry';
import { missingOption } from '../plugins/options';
import { projectList } from '../state';
import { lossOf } from '../written';
import { admission } from './admission';
import { serverDefinitions, type ServerDefinition } from './definitions';
import { serverPolicy } from './policy';
import { environmentAt, fillerFor, identityOf, knownVariables, targetAt, type Target } from './target';

export interface McpServerEntry extends Entry, ServerDefinition {
  /** What the names of its tools start with: `mcp__<server>__`. */
  readonly toolPrefix: string;
  /** With variables filled in, so it may hold secrets that no name gives away. Show `writtenTarget` instead. */
  readonly target: Target;
}

export function resolveMcpServers(configuration: Configuration): McpServerEntry[] {
  const admit = admission(configuration);
  const variables = knownVariables(configuration);
  const filler = (server: ServerDefinition) => fillerFor(configuration, server, variables);
  const candidates = serverDefinitions(configuration).map((server) => ({
    ...server,
    toolPrefix: `${MCP_PREFIX}${mcpServerSegment(server.name)}__`,
    target: targetAt(server.site, filler(server)),
    ...(lossOf(server) ?? admit(server)),
  }));
  const winners = firstWins(
    candidates,
    ({ name }) => name,
    (winner, loser) => overriddenBy('server', winner, loser),
  );
  return withoutPluginTwins(withRefusals(configuration, winners), (server) =>
    environmentAt(server.site, filler(server)),
  );
}

/** A server that is kept out here has still taken its name from the others. */
function withRefusals(configuration: Configuration, servers: readonly McpServerEntry[]): McpServerEntry[] {
  const policy = serverPolicy(configuration);
  const switchedOff = new Set(projectList(configuration, 'disabledMcpServers'));
  const refusalOf = (server: McpServerEntry) =>
    policy(server, server.target) ??
    (switchedOff.has(server.name) ? disabled('you switched it off for this project') : undefined) ??
    (server.plugin && missingOption(configuration, server.plugin, server.site));
  return servers.map((server) => (isActive(server) ? { ...server, ...refusalOf(server) } : server));
}

/**
 * A plugin's server is left out when an earlier one runs the same command or has the same URL. Among plugins, `env` must
 * agree too.
 */
function withoutPluginTwins(
  servers: readonly McpServerEntry[],
  environmentOf: (server: ServerDefinition) => string,
): McpServerEntry[] {
  const byTarget = new Map<string, McpServerEntry>();
  return servers.map((server) => {
    if (!isActive(server)) return server;
    const identity = identityOf(server.target);
    const key = server.plugin ? `${identity} ${environmentOf(server)}` : identity;
    const twin = byTarget.get(identity) ?? byTarget.get(key);
    if (!twin) byTarget.set(key, server);
    return twin && server.plugin
      ? { ...server, ...overridden(twin, `it is the same server as ${code(twin.name)}`) }
      : server;
  });
}

/** The servers that Claude Code connects to, then those that it would once they are approved. One for each name. */
export function reachableServers({ mcpServers }: Configuration): McpServerEntry[] {
  const names = new Set<string>();
  return ['active', 'unapproved']
    .flatMap((wanted) => mcpServers.filter(({ status }) => status === wanted))
    .filter(({ name }) => !names.has(name) && names.add(name));
}
