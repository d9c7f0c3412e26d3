import * as z from 'zod/mini';
import { about, choice, maybe, withFacts, type Schema } from './facts';

const strings = () => z.record(z.string(), z.string());

const transport = <const Type extends string>(choices: Readonly<Record<Type, string>>) =>
  about(choice(choices), 'How Claude Code reaches the server. A server with a `url` needs it.', { default: 'stdio' });

const serverOf = <Shape extends Record<string, Schema>>(shape: Shape) =>
  z.object({
    ...shape,
    timeout: maybe(
      z.int().check(z.positive()),
      'How many milliseconds a tool call may take. Less than 1000 counts as not set.',
    ),
    alwaysLoad: maybe(
      z.boolean(),
      "Puts the server's tools in the context from the start, so that Claude need not search for them.",
      { page: 'mcp#exempt-a-server-from-deferral' },
    ),
  });

const stdioServer = () =>
  serverOf({
    type: z.optional(transport({ stdio: 'A local program, over its standard input and output.' })),
    command: about(
      z.string().check(z.minLength(1)),
      'The program to start, without its arguments. No shell is involved.',
    ),
    args: maybe(
      z.array(z.string()),
      "The program's arguments. `${NAME}` and `${NAME:-default}` stand for environment variables.",
    ),
    env: maybe(strings(), 'Environment variables for the program. Numbers and booleans need quotes here.'),
  });

const remoteFields = () => ({
  url: about(z.string(), "The server's address. `${NAME}` and `${NAME:-default}` stand for environment variables."),
  headers: maybe(strings(), 'Headers for each request. Write a token as `${NAME}` to keep it out of the file.'),
  headersHelper: maybe(
    z.string(),
    'A shell command that prints more headers as a JSON object. It runs for each connection.',
    { subject: 'shell-command', page: 'mcp#use-dynamic-headers-for-custom-authentication' },
  ),
});

const oauth = () =>
  z.object({
    clientId: maybe(z.string(), 'The id of a client that you registered with the server beforehand.'),
    callbackPort: maybe(
      z.int().check(z.positive()),
      'The local port to which the browser returns after signing in. By default, any free one.',
    ),
    authServerMetadataUrl: maybe(
      z.url().check(z.startsWith('https://')),
      "Where the authorization server's metadata is, if discovery does not find it.",
    ),
    scopes: maybe(z.string().check(z.minLength(1)), 'The scopes to ask for, in one string with spaces between them.'),
  });

const toolPolicy = () => z.looseObject({ name: about(z.string(), "The tool's name on the server.") });

const httpServer = () =>
  serverOf({
    type: transport({
      http: 'A remote server, over HTTP.',
      'streamable-http': 'Another name for `http`.',
      sse: 'A remote server, over server-sent events. `http` has superseded it.',
    }),
    ...remoteFields(),
    oauth: maybe(oauth(), 'How to sign in, where the defaults do not work.', {
      page: 'mcp#authenticate-with-remote-mcp-servers',
    }),
    tools: maybe(
      z.array(toolPolicy()),
      'Per-tool policies, as programs built on the SDK pass them. It is no list of enabled tools: use permission rules for that.',
    ),
  });

const webSocketServer = () =>
  serverOf({ type: transport({ ws: 'A remote server, over a WebSocket.' }), ...remoteFields() });

/** A server whose faults cost whatever holds it. */
export const mcpServer = () =>
  about(
    z.union([stdioServer(), httpServer(), webSocketServer()]),
    'An MCP server. Its tools are named `mcp__<server>__<tool>`.',
    {
      subject: 'mcp-server-definition',
      page: 'mcp#installing-mcp-servers',
      mistakenKeys: { transport: 'type', arguments: 'args', environment: 'env', serverUrl: 'url', httpUrl: 'url' },
    },
  );

const skippableServer = () => withFacts(mcpServer(), { faultCosts: 'value' });

const SERVERS_HELP = 'MCP servers, by name.';

/** Claude Code keeps these names for servers of its own, and skips a configured one whose tools would have one. */
export const RESERVED_SERVER_NAMES: ReadonlySet<string> = new Set([
  'workspace',
  'claude-in-chrome',
  'computer-use',
  'remote-devices',
  'Claude_Browser',
  'Claude_Preview',
  'Claude_in_Chrome',
]);

/** Servers that no file defines. */
export const BUILT_IN_SERVERS = [...RESERVED_SERVER_NAMES, 'ide'];

export const mcpServers = () => about(z.record(z.string(), skippableServer()), SERVERS_HELP, { page: 'mcp' });

const schemaUrl = () => maybe(z.unknown(), 'A JSON Schema for editors. Claude Code does nothing with it.');

const FILE_FACTS = { page: 'mcp#project-scope', mistakenKeys: { servers: 'mcpServers', mcp: 'mcpServers' } };

/** `.mcp.json` and `managed-mcp.json`. */
export const mcpFile = () => withFacts(z.object({ $schema: schemaUrl(), mcpServers: mcpServers() }), FILE_FACTS);

/** A plugin's `.mcp.json`, where the servers may also stand at the top. Beside `mcpServers`, those are not read. */
export const pluginMcpFile = () =>
  withFacts(z.catchall(z.object({ $schema: schemaUrl(), mcpServers: z.optional(mcpServers()) }), skippableServer()), {
    page: 'mcp#plugin-provided-mcp-servers',
  });
