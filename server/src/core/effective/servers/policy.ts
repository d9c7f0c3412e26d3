import { OWN_FILES } from '#schemas/settings/fields';
import type { Settings } from '#schemas/settings/index';
import { keptAt, stringsIn, textAt, type Site } from '../../shape/site';
import { expandVariables } from '../../syntax/variables';
import { slice } from '../../text/span';
import type { Configuration } from '../configuration';
import { disabled, type Fate } from '../entry';
import type { Definition } from './definitions';

/** What a server runs or connects to. */
export type Target = { readonly command: readonly string[] } | { readonly url: string };

type Filter = NonNullable<Settings['deniedMcpServers']>[number];

/** Variables are filled in as far as the files tell: from `variables`, else from their defaults. */
export function targetOf(site: Site, variables: Readonly<Record<string, unknown>>): Target {
  const expand = (text: string) =>
    expandVariables(text, (name) => (Object.hasOwn(variables, name) ? String(variables[name]) : undefined));
  const command = textAt(site, 'command');
  if (command === undefined) return { url: expand(textAt(site, 'url') ?? '') };
  return { command: [command, ...stringsIn(keptAt(site, 'args')).map(({ node }) => node.value)].map(expand) };
}

/** As it is written, where a secret is still known by its variable's name. */
export const writtenTarget = ({ site }: Definition): Target => targetOf(site, {});

/** Says why the lists of allowed and denied servers keep a server out, if they do. */
export function serverPolicy({ settings }: Configuration): (server: Definition, target: Target) => Fate | undefined {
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

const URL_PARTS = /^(?:([^:/]*):\/\/)?(?:[^/?#]*@)?(\[[^\]]*\]|[^:/?#]*)(?::([^/?#]*))?([^#]*)/;
const DEFAULT_PORTS: Readonly<Record<string, string>> = { http: '80', ws: '80', https: '443', wss: '443' };

function partsOf(url: string) {
  const [, scheme = '', host = '', port = '', path = ''] = URL_PARTS.exec(url) ?? [];
  const isDefaultPort = port === DEFAULT_PORTS[scheme.toLowerCase()];
  return {
    scheme: scheme.toLowerCase(),
    host: host.toLowerCase().replace(/\.$/, ''),
    port: isDefaultPort ? '' : port,
    path,
  };
}

const normalized = (url: string) => partsOf(URL.canParse(url) ? new URL(url).href : url);

/** Two servers with the same identity are one and the same. */
export function identityOf(target: Target): string {
  if ('command' in target) return JSON.stringify(target.command);
  const { path, ...origin } = normalized(target.url);
  return JSON.stringify([origin, path.replace(/\/$/, '')]);
}

/** A star stays within its part of the URL. No path covers every path, and a host with a star covers every port. */
function matchesUrl(pattern: string, url: string): boolean {
  const [wanted, actual] = [partsOf(pattern), normalized(url)];
  return (
    pattern === '*' ||
    (fits(wanted.scheme, actual.scheme) &&
      fits(wanted.host, actual.host) &&
      fits(wanted.port || (wanted.host.includes('*') ? '*' : ''), actual.port) &&
      fits(wanted.path || '*', actual.path || '/'))
  );
}

function fits(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return text === first;
  let at = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}
