import { OWN_FILES } from '#schemas/settings/fields';
import type { Settings } from '#schemas/settings/index';
import { slice } from '../../text/span';
import type { Configuration } from '../configuration';
import { disabled, type Fate } from '../entry';
import type { ServerDefinition } from './definitions';
import type { Target } from './target';
import { matchesUrl } from './urls';

type Filter = NonNullable<Settings['deniedMcpServers']>[number];

/** Says why the lists of allowed and denied servers keep a server out, if they do. */
export function serverPolicy({
  settings,
}: Configuration): (server: ServerDefinition, target: Target) => Fate | undefined {
  const { values } = settings;
  const allowed = (values.allowManagedMcpServersOnly ? settings.from('managed').values : values).allowedMcpServers;
  // A repository cannot take away a managed server.
  const own = settings.from(...OWN_FILES).values;
  return ({ name, scope, document, site }, target) => {
    const isManaged = scope === 'managed';
    // Through a variable, a user could make a managed server into any other.
    const isVouchedFor = isManaged && !slice(document.text, site.node.span).includes('${');
    if ((isManaged ? own : values).deniedMcpServers?.some((filter) => isDenied(filter, name, target))) {
      return disabled('`deniedMcpServers` names it');
    }
    return !allowed || isVouchedFor || isAllowed(allowed, name, target)
      ? undefined
      : disabled('`allowedMcpServers` does not name it');
  };
}

/** Neither a query nor a final slash gets a server past a denial. */
function isDenied(filter: Filter, name: string, target: Target): boolean {
  const bare = 'url' in target ? { url: target.url.replace(/\/?(?:\?.*)?$/, '') } : target;
  return matches(filter, name, target) || matches(filter, name, bare);
}

/** Once the list names any command, or any URL, a name no longer admits a server of that kind. */
function isAllowed(filters: readonly Filter[], name: string, target: Target): boolean {
  const exact = filters.filter((filter) => ('url' in target ? filter.serverUrl : filter.serverCommand));
  return (exact.length > 0 ? exact : filters).some((filter) => matches(filter, name, target));
}

function matches({ serverName, serverCommand, serverUrl }: Filter, name: string, target: Target): boolean {
  if (serverCommand) return 'command' in target && JSON.stringify(serverCommand) === JSON.stringify(target.command);
  return serverUrl === undefined ? serverName === name : 'url' in target && matchesUrl(serverUrl, target.url);
}
