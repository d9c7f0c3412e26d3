import { AGENT_MEMORY_TOOLS, MAIN_CONVERSATION_TOOLS } from '#schemas/catalog/loading';
import { TOOLS } from '#schemas/catalog/tools';
import { keptAt, stringsIn, textAt, type Site } from '../../shape/site';
import { parseMcpName, parseRule, splitRules } from '../../syntax/permission-rule';
import { perObject } from '../../text/memo';
import type { Configuration } from '../configuration';
import type { AgentEntry } from './agents';

/** The tools that a subagent gets. `mcp__server` and `mcp__server__*` stand for all of a server's. */
export interface AgentTools {
  /** Undefined when it gets every tool that a subagent can have, but for `except`. */
  readonly only: readonly string[] | undefined;
  /** What `disallowedTools` and deny rules take away, and `only` does not already leave out. */
  readonly except: readonly string[];
}

/** The tools that a deny rule removes whole. */
const deniedTools = perObject(({ permissions }: Configuration) =>
  permissions.rules
    .filter(({ status, behavior, parsed }) => status === 'active' && behavior === 'deny' && !parsed.content)
    .map(({ parsed }) => parsed.tool),
);

export function agentTools(
  configuration: Configuration,
  { document: { data: fields }, isPlaceholder }: AgentEntry,
): AgentTools {
  if (isPlaceholder) return { only: [], except: [] };
  const withheld = [...new Set([...toolsIn(keptAt(fields, 'disallowedTools')), ...deniedTools(configuration)])];
  const listed = keptAt(fields, 'tools');
  const asked = toolsIn(listed);
  if (!listed || asked.includes('*')) return { only: undefined, except: withheld };
  const isPlanner = textAt(fields, 'permissionMode') === 'plan';
  const isOffered = (tool: string) =>
    parseMcpName(tool) ??
    (TOOLS.has(tool) && (!MAIN_CONVERSATION_TOOLS.has(tool) || (isPlanner && tool === 'ExitPlanMode')));
  const only = [...new Set([...asked, ...(textAt(fields, 'memory') ? AGENT_MEMORY_TOOLS : [])])].filter(
    (tool) => isOffered(tool) && !withheld.some((pattern) => covers(pattern, tool)),
  );
  return { only, except: withheld.filter((tool) => only.some((pattern) => covers(pattern, tool))) };
}

/** Parentheses make no difference: `Bash(git *)` gives, or takes away, all of Bash. */
const toolsIn = (site: Site | undefined): string[] =>
  stringsIn(site).flatMap(({ node }) => splitRules(node.value).map(({ text }) => parseRule(text, 'deny').tool));

function covers(pattern: string, tool: string): boolean {
  if (pattern.endsWith('*')) return `${tool}__`.startsWith(pattern.slice(0, -1));
  return tool === pattern || (parseMcpName(pattern) !== undefined && tool.startsWith(`${pattern}__`));
}
