import { OWN_FILES } from '#schemas/settings/fields';
import type { Settings } from '#schemas/settings/index';
import { slice } from '../../text/span';
import type { Configuration } from '../configuration';
import { disabled, type Fate } from '../entry';
import type { ServerDefinition } from './definitions';
import { knownVariables, withVariables, type Target, type Variables } from './target';
import { matchesUrl } from './urls';

type Filter = NonNullable<Settings['deniedMcpServers']>[number];

/** Says why the lists of allowed and denied servers keep a server out, if they do. */
export function serverPolicy(
  configuration: Configuration,
): (server: ServerDefinition, target: Target) => Fate | undefined {
  const { settings } = configuration;
  const { values } = settings;
  const variables = knownVariables(configuration);
  const { allowedMcpServers } = values.allowManagedMcpServersOnly ? settings.from('managed').values : values;
  // A user's variables cannot widen what is allowed.
  const allowed = filled(allowedMcpServers, knownVariables(configuration, ['managed']));
  const denied = filled(values.deniedMcpServers, variables);
  // A repository cannot take away a managed server.
  const deniedByOwn = filled(settings.from(...OWN_FILES).values.deniedMcpServers, variables);
  return ({ name, scope, document, site }, target) => {
    const isManaged = scope === 'managed';
    // Through a variable, a user could make a managed server into any other.
    const isVouchedFor = isManaged && !slice(document.text, site.node.span).includes('${');
    if ((isManaged ? deniedByOwn : denied)?.some((filter) => isDenied(filter, name, target))) {
      return disabled('`deniedMcpServers` names it');
    }
    return !allowed || isVouchedFor || isAllowed(allowed, name, target)
      ? undefined
      : disabled('`allowedMcpServers` does not name it');
  };
}

const filled = (filters: readonly Filter[] | undefined, variables: Variables): Filter[] | undefined =>
  filters?.map(({ serverName, serverCommand, serverUrl }) => ({
    serverName,
    serverCommand: serverCommand?.map((word) => withVariables(word, variables)),
    serverUrl: serverUrl && withVariables(serverUrl, variables),
  }));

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
