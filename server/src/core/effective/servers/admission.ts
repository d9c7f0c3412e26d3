import { isReservedServerName, mcpServerSegment } from '../../syntax/permission-rule';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, invalid, type Fate } from '../entry';
import { environmentLock } from '../environment';
import { pluginOnlyLock } from '../locks';
import { projectFlag, projectList, trustedSettings } from '../state';
import { managedMcpFile, type ServerDefinition } from './definitions';

const UNAPPROVED: Fate = { status: 'unapproved', reason: 'waits for you to approve it in Claude Code' };

/** Says whether a server may compete for its name. One that may not leaves the name to the next. */
export function admission(configuration: Configuration): (server: ServerDefinition) => Fate {
  const isExclusive = managedMcpFile(configuration) !== undefined;
  const approve = approval(configuration);
  return ({ name, scope }) => {
    if (isReservedServerName(name)) return invalid('Claude Code keeps this name for a server of its own');
    if (isExclusive && scope !== 'managed') return disabled('`managed-mcp.json` shuts out all other servers');
    const lock = environmentLock(configuration, 'mcp') ?? pluginOnlyLock(configuration, 'mcp', scope);
    return lock ?? (scope === 'project' ? approve(name) : ACTIVE);
  };
}

/** For the servers of `.mcp.json`. Any file can reject one, but only a trusted file can approve it. */
function approval(configuration: Configuration): (name: string) => Fate {
  const [all, trusted] = [configuration.settings.values, trustedSettings(configuration).values];
  const segments = (key: 'enabledMcpjsonServers' | 'disabledMcpjsonServers', from: typeof all) =>
    new Set([from[key] ?? [], projectList(configuration, key)].flat().map(mcpServerSegment));
  const approvesAll = trusted.enableAllProjectMcpServers ?? projectFlag(configuration, 'enableAllProjectMcpServers');
  const approved = segments('enabledMcpjsonServers', trusted);
  const rejected = segments('disabledMcpjsonServers', all);
  return (name) => {
    const segment = mcpServerSegment(name);
    if (rejected.has(segment)) return disabled('`disabledMcpjsonServers` rejects it');
    return approvesAll || approved.has(segment) ? ACTIVE : UNAPPROVED;
  };
}
