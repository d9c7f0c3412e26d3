// Which MCP servers and tools are known at a point.
import type { ConfigDocument } from '../../documents/document';
import { ruleUses } from '../../documents/rule-uses';
import { configurationFor, type Configuration } from '../../effective/configuration';
import { pluginServers } from '../../effective/servers/definitions';
import { reachableServers, type McpServerEntry } from '../../effective/servers/servers';
import { discoveredTools, type McpTool } from '../../effective/servers/tools';
import { listItems, MCP_PREFIX, mcpServerSegment, parseMcpName } from '../../syntax/permission-rule';
import { sourceSpan } from '../../syntax/strings';
import { touches, type Span } from '../../text/span';
import { code } from '../../text/wording';
import type { Workspace } from '../../workspace/workspace';
import { paragraphs } from '../phrases';
import { agentsAround, skillsAround } from './components';
import { entryTerm, ownPlugins } from './names';
import { mcpToolHelp } from '../mcp-tools/help';
import { configurationOf, distinct, type Point, type Term } from './term';

/** The configured servers, by the names that settings and hooks call them. */
export function mcpServerTerms(point: Point): Term[] {
  const configuration = configurationOf(point);
  const own = ownPlugins(point).flatMap(pluginServers);
  const servers = configuration.mcpServers.filter(({ status }) => status !== 'invalid' && status !== 'overridden');
  return distinct([...own, ...servers].map((server) => entryTerm(configuration, server.name, server)));
}

/**
 * Names that start with `mcp__`: each known tool, and for each server one name for every entry of `wholeServer`,
 * which says how all of its tools are written at this place, such as `__*`.
 */
export function mcpToolTerms(point: Point, wholeServer: readonly string[]): Term[] {
  const configured = new Map(mcpServerTerms(point).map((server) => [mcpServerSegment(server.name), server]));
  const tools = toolsInUse(point);
  const configuration = configurationOf(point);
  const reachable = new Map(reachableServers(configuration).map((server) => [mcpServerSegment(server.name), server]));
  return [...new Set([...configured.keys(), ...tools.keys()])].flatMap((server) => {
    const term = (ending: string, detail: string, meaning: string): Term => ({
      name: MCP_PREFIX + server + ending,
      kind: 'tool',
      detail,
      help: () =>
        paragraphs(`${meaning} of the MCP server ${code(server)}.`, configured.get(server)?.help?.() ?? UNSEEN),
    });
    const whole = wholeServer.map((ending) => term(ending, 'every tool', 'Every tool'));
    const entry = reachable.get(server);
    const discovered = entry && discoveredTools(point.workspace, entry);
    if (discovered) return [...whole, ...discovered.map((tool) => discoveredTerm(entry, tool))];
    return [
      ...(entry ? [discoveryTerm(configuration, entry)] : []),
      ...whole,
      ...[...(tools.get(server) ?? [])].toSorted().map((tool) => term(`__${tool}`, 'MCP tool', 'A tool')),
    ];
  });
}

const discoveredTerm = ({ name, toolPrefix }: McpServerEntry, tool: McpTool): Term => ({
  name: toolPrefix + tool.name,
  kind: 'tool',
  detail: 'MCP tool',
  help: () => paragraphs(mcpToolHelp(tool), `A tool of the MCP server ${code(name)}.`),
});

const discoveryTerm = ({ cwd }: Configuration, { name, toolPrefix }: McpServerEntry): Term => ({
  name: `${toolPrefix}…`,
  kind: 'template',
  detail: 'Discover MCP tools',
  help: () => `Asks ${code(name)} for its tools. You see what would run, or be contacted, before anything is.`,
  discovery: { cwd, server: name, toolPrefix },
});

const UNSEEN = 'No file that applies here defines that server.';

/** The tools that rules, tool lists and matchers name in any scope, by server. The name being typed is left out. */
function toolsInUse({ workspace, document, offset }: Point): Map<string, Set<string>> {
  const byServer = new Map<string, Set<string>>();
  const { settings, sessionHooks } = configurationFor(workspace, document);
  const components = workspace.deriveAround(componentsWithToolNames, document.file);
  for (const each of new Set([
    document,
    ...settings.files,
    ...sessionHooks.map((hook) => hook.document),
    ...components,
  ])) {
    for (const { name, span } of each.derive(toolNamesIn)) {
      const { server, tool } = (/^[\w-]+$/.test(name) && parseMcpName(name)) || {};
      if (!server || !tool || (each.file === document.file && touches(span(), offset))) continue;
      byServer.set(server, (byServer.get(server) ?? new Set<string>()).add(tool));
    }
  }
  return byServer;
}

const componentsWithToolNames = (workspace: Workspace, file: string): ConfigDocument[] =>
  [...skillsAround(workspace, file), ...agentsAround(workspace, file)]
    .map(({ document }) => document)
    .filter((document) => document.file !== file && document.derive(toolNamesIn).length > 0);

const toolNamesIn = (document: ConfigDocument): { name: string; span: () => Span }[] =>
  [
    ...ruleUses(document).map((use) => ({ name: use.parsed.tool, span: () => use.spanOf() })),
    ...document.strings('hook-matcher').flatMap(({ node }) =>
      listItems(node.value, MATCHER_NAME).map(({ text, span }) => ({
        name: text,
        span: () => sourceSpan(document.text, node, span),
      })),
    ),
  ].filter(({ name }) => name.startsWith(MCP_PREFIX));

/** One alternative of a matcher, whether that is a list or a simple regular expression. */
export const MATCHER_NAME = /[^\s|,()^$]+/g;
