import * as z from 'zod/mini';
import { about, options, withFacts, type Schema } from '../facts';
import { nameOf } from '../frontmatter';
import {
  documented,
  LENIENT,
  lenient,
  MANAGED_ONLY,
  matching,
  nullableToggle,
  OFF,
  oneOf,
  optional,
  strictest,
  text,
  toggle,
} from './fields';

const SERVER_NAME = /^[\w-]+$/;
const NAME_DEMAND = 'must be a name of letters, digits, `-` and `_`';

const serverName = () => withFacts(matching(SERVER_NAME, NAME_DEMAND), { subject: 'mcp-server' });

const projectServers = (help: string) =>
  about(
    z.union([
      z.array(nameOf('mcp-server')),
      withFacts(matching(SERVER_NAME, 'must be a list of names'), {
        subject: 'mcp-server',
        inManaged: 'must be a list of names in managed settings',
      }),
    ]),
    help,
    { readAs: (names) => [names].flat() },
  );

const serverFilters = (name: Schema<string>) =>
  z.array(
    lenient(
      options({
        serverName: about(name, 'Matches the server of this name. Anyone can give a server any name.'),
        serverCommand: about(
          z.array(z.string()).check(z.minLength(1)),
          'Matches a local server with exactly this command and these arguments.',
        ),
        serverUrl: text('Matches a remote server by its URL, with `*` for any text.'),
      }).check(
        z.refine(
          (filter) => Object.keys(filter).length === 1,
          'must be an object with exactly one of `serverName`, `serverCommand` and `serverUrl`',
        ),
      ),
    ),
  );

const literal = () =>
  z.string().check(z.refine((value) => !/\$\{.+\}/.test(value), 'must be free of `${…}`, which is not expanded here'));

const managedServer = () =>
  z
    .looseObject({
      type: oneOf(
        'The transport. Managed settings cannot provide a server that runs a program.',
        {
          http: 'Streamable HTTP.',
          'streamable-http': 'Another name for `http`.',
          sse: 'The older server-sent events.',
        },
        { readAs: (type) => (type === 'streamable-http' ? 'http' : type) },
      ),
      url: about(literal().check(z.regex(/^https:\/\/./i, 'must be an https URL')), 'Where the server is.'),
      ...optional({
        headers: about(z.record(z.string(), literal()), 'Headers for every request.'),
        oauth: about(z.looseObject({}), 'How to sign in, as in `.mcp.json`.'),
        timeout: about(z.number(), 'The milliseconds that a tool call may take.'),
        alwaysLoad: toggle('Gives Claude all its tools from the start, without a tool search.'),
      }),
    })
    .check(
      z.refine(
        (server) => !['command', 'args', 'env', 'headersHelper'].some((key) => key in server),
        'must be a server without `command`, `args`, `env` and `headersHelper`',
      ),
    );

export const mcp = {
  ...documented({
    enableAllProjectMcpServers: () =>
      nullableToggle('Approves every server in `.mcp.json`, present and future.', { failsTo: false }),
    enabledMcpjsonServers: () => projectServers('The servers in `.mcp.json` that you approve.'),
    disabledMcpjsonServers: () =>
      projectServers('The servers in `.mcp.json` that you reject. It outranks any approval.'),
    allowedMcpServers: () =>
      about(serverFilters(serverName()), 'The only MCP servers that may load. An empty list admits none.', {
        ...LENIENT,
        failsTo: [],
      }),
    deniedMcpServers: () =>
      about(
        serverFilters(
          withFacts(matching(/^\S(.*\S)?$/s, 'must be a name with no space at either end'), { subject: 'mcp-server' }),
        ),
        'MCP servers that never load, even if they are allowed too.',
        LENIENT,
      ),
    allowManagedMcpServersOnly: () =>
      nullableToggle('Counts only the `allowedMcpServers` of managed settings.', {
        ...OFF,
        ...MANAGED_ONLY,
        failsTo: true,
      }),
    disableClaudeAiConnectors: () =>
      nullableToggle('Leaves out the connectors of your claude.ai account.', {
        ...OFF,
        ...strictest(true),
        failsTo: true,
      }),
    allowAllClaudeAiMcps: () =>
      toggle('Loads claude.ai connectors although `managed-mcp.json` shuts out other servers.', {
        ...OFF,
        ...MANAGED_ONLY,
      }),
  }),
  allowClaudeInChromeWithManagedMcp: () =>
    toggle('Loads Claude in Chrome although `managed-mcp.json` shuts out other servers.', { ...OFF, ...MANAGED_ONLY }),
  managedMcpServers: () =>
    about(
      z.record(
        lenient(matching(SERVER_NAME, NAME_DEMAND)),
        withFacts(managedServer(), { ...LENIENT, merge: { kind: 'replace' } }),
      ),
      'Remote MCP servers that everyone gets, by name. They need no entry in `allowedMcpServers`.',
      { ...MANAGED_ONLY, ...LENIENT },
    ),
  desktopMcpServersListScope: () =>
    text(
      'How far the lists of allowed and denied servers bind those added in the desktop app. Any other value counts as `all`.',
      {
        ...MANAGED_ONLY,
        ...LENIENT,
        default: 'code',
        failsTo: 'all',
        choices: {
          code: 'In the Code tab and the Artifact pane.',
          all: 'In every tab, and over SSH.',
          off: 'Only the denied servers are bound.',
        },
      },
    ),
};
