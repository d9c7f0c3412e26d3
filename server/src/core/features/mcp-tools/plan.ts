import { CONNECT_LIMIT_MS, CREDENTIAL_NAME, WITHHELD_FROM_REMOTE } from '#schemas/catalog/launching';
import { isOfProject } from '../../documents/place';
import type { Configuration } from '../../effective/configuration';
import { pluginFolders } from '../../effective/plugins/options';
import { serverPolicy } from '../../effective/servers/policy';
import type { Target } from '../../effective/servers/target';
import { reachableServers, type McpServerEntry } from '../../effective/servers/servers';
import { toolCacheOf, type ToolCache } from '../../effective/servers/tools';
import { keptAt, keptChildren, stringsIn, textAt, type Site } from '../../shape/site';
import type { Environment, Launch } from '../../text/launch';
import { listed } from '../../text/wording';
import { inShell, keepVariables, sessionEnvironment, surroundings } from '../launch/environment';
import { commandLine, listing, planOf, refuse, type LaunchPlan } from '../launch/plan';
import { unfilledOption } from '../launch/unfilled-option';
import { secretsAmong } from '../launch/redact';
import { plain, shortPath } from '../phrases';
import type { Refusal } from '../refusal';
import { Expansion } from './expansion';

export interface RemoteServer {
  readonly transport: 'http' | 'sse';
  readonly url: string;
  readonly headers: Environment;
  readonly headersHelper?: Launch;
}

type Endpoint = { readonly transport: 'stdio'; readonly launch: Launch } | RemoteServer;

/** All that it takes to list one server's tools. */
export interface Discovery {
  readonly server: string;
  readonly toolPrefix: string;
  readonly endpoint: Endpoint;
  readonly projectDir: string;
  readonly timeLimitMs: number;
  readonly secrets: readonly string[];
  readonly cache: ToolCache;
}

interface Context {
  readonly configuration: Configuration;
  readonly server: McpServerEntry;
  readonly expansion: Expansion;
  readonly env: Environment;
}

interface Route {
  readonly endpoint: Endpoint;
  readonly target: Target;
  /** The variables or the headers that the server gets. */
  readonly given: Environment;
  readonly details: readonly (string | false)[];
}

export function planDiscovery(
  configuration: Configuration,
  name: string,
  inherited: Environment,
): LaunchPlan<Discovery> | Refusal {
  const server = reachableServers(configuration).find((each) => each.name === name);
  if (!server) return unreachable(configuration, name);
  const expansion = new Expansion(configuration, server, inherited);
  const context = { configuration, server, expansion, env: sessionEnvironment(configuration, inherited) };
  const route = 'url' in server.target ? remoteRoute(context) : localRoute(context);
  if ('refusal' in route) return route;

  const { endpoint, target, given, details } = route;
  // The files alone did not settle this for a server that awaits approval, or that is named through variables.
  const barred = serverPolicy(configuration)(server, target);
  if (barred) return notStarted(name, barred.reason);
  const words = 'url' in target ? [target.url] : target.command;
  const used = Object.fromEntries(expansion.used);
  return (
    unfilledOption([...words, ...Object.values(given)]) ??
    planOf(
      `${endpoint.transport === 'stdio' ? 'Start' : 'Connect to'} the MCP server "${name}" to list its tools?`,
      [...details, ...expansion.notes, `Defined in: ${shortPath(configuration, server.file)}`],
      {
        server: name,
        toolPrefix: server.toolPrefix,
        endpoint,
        projectDir: configuration.cwd,
        timeLimitMs: Number.parseInt(context.env.MCP_TIMEOUT ?? '', 10) || CONNECT_LIMIT_MS,
        secrets: secretsAmong({ ...context.env, ...used, ...given }, [words.join(' ')]),
        cache: toolCacheOf(configuration.workspace, server),
      },
    )
  );
}

const notStarted = (name: string, reason = '') =>
  refuse(`Claude Code does not use the MCP server "${name}", so it is not started: ${plain(reason)}.`);

function unreachable(configuration: Configuration, name: string): Refusal {
  const server = configuration.mcpServers.find((each) => each.name === name);
  if (server) return notStarted(name, server.reason);
  const others = listed(reachableServers(configuration).map((each) => `"${each.name}"`));
  return refuse(`No MCP server is called "${name}" here.${others && ` Claude Code knows ${others}.`}`);
}

const entriesOf = (site: Site | undefined, expand: (text: string) => string): Environment =>
  Object.fromEntries(keptChildren(site).map((entry) => [entry.key?.value, expand(textAt(entry) ?? '')]));

function localRoute({ configuration, server: { site, plugin }, expansion, env }: Context): Route {
  const written = ['command', 'args'].flatMap((key) => stringsIn(keptAt(site, key))).map(({ node }) => node.value);
  const command = written.map((word) => expansion.value(word));
  const [program = '', ...args] = command;
  const { cwd } = configuration;
  const given = entriesOf(keptAt(site, 'env'), expansion.value);
  const provided = { CLAUDECODE: '1', CLAUDE_PROJECT_DIR: cwd, ...(plugin && pluginFolders(configuration, plugin)) };
  const launch = { program, args, cwd, env: { ...env, ...provided, ...given } };
  return {
    endpoint: { transport: 'stdio', launch },
    target: { command },
    given,
    details: [
      `Command: ${commandLine(written.map(expansion.shown))}`,
      ...surroundings(configuration, launch, entriesOf(keptAt(site, 'env'), expansion.shown)),
    ],
  };
}

function remoteRoute(context: Context): Route | Refusal {
  const { configuration, server, expansion } = context;
  const [type, written = '', helper] = ['type', 'url', 'headersHelper'].map((key) => textAt(server.site, key));
  if (type === 'ws') return refuse(`"${server.name}" is a WebSocket server. Only stdio, http and sse can be asked.`);
  const url = expansion.value(written);
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^https?:$/.test(address.protocol)) {
    const lines = [
      `The url of "${server.name}" is not an HTTP address: ${expansion.shown(written)}`,
      ...expansion.notes,
    ];
    return refuse(`${lines.filter(Boolean).join('. ')}.`);
  }
  const headers = entriesOf(keptAt(server.site, 'headers'), expansion.value);
  const unfilled = unfilledOption([helper ?? '']);
  if (unfilled) return unfilled;
  const headersHelper = helper ? helperLaunch(context, helper, written) : undefined;
  return {
    endpoint: { transport: type === 'sse' ? 'sse' : 'http', url, headers, headersHelper },
    target: { url },
    given: headers,
    details: [
      `Host: ${address.host}`,
      `URL: ${expansion.shown(written)}`,
      listing('Headers sent', Object.keys(headers)),
      ...(helper && headersHelper
        ? [
            `Runs first, for more headers: ${server.plugin ? expansion.shown(helper) : helper}`,
            ...surroundings(configuration, headersHelper),
          ]
        : []),
    ],
  };
}

const isCredential = (name: string) =>
  CREDENTIAL_NAME.test(name) || (WITHHELD_FROM_REMOTE.has(name) && !name.endsWith('_PROXY'));

/** A helper that came with a repository or a plugin gets no credentials. */
function helperLaunch({ configuration, server, expansion, env }: Context, command: string, url: string): Launch {
  const { host } = configuration.workspace;
  const { name, scope, plugin } = server;
  const isKept = (variable: string) => !((plugin || scope === 'project') && isCredential(variable));
  return {
    ...inShell(host, env, plugin ? expansion.value(command) : command),
    cwd: plugin?.root ?? (isOfProject(scope) ? configuration.cwd : host.places.userDir),
    env: {
      ...keepVariables(env, isKept),
      ...(plugin && { CLAUDE_PLUGIN_ROOT: plugin.root }),
      CLAUDE_CODE_MCP_SERVER_NAME: name,
      CLAUDE_CODE_MCP_SERVER_URL: expansion.value(url, (variable, value) => (isKept(variable) ? value : 'REDACTED')),
    },
  };
}
