import { MAIN_CONVERSATION_TOOLS } from '#schemas/catalog/loading';
import { agentTools, type AgentTools } from '../../effective/components/agent-tools';
import type { AgentEntry } from '../../effective/components/agents';
import type { Configuration } from '../../effective/configuration';
import { isLoaded } from '../../effective/entry';
import { groupBy } from '../../text/groups';
import { code, counted, escapeMarkdown, listed } from '../../text/wording';
import { toolHelp } from '../vocabulary/tools';
import { componentItem } from './entries';
import type { Item, View } from './item';
import { paged, withLosers } from './lists';
import { toolsOf } from './summaries';

export const agentsView: View = (configuration) => {
  const byScope = [...groupBy(configuration.agents, ({ scope }) => scope).values()];
  const agents = byScope.flatMap((each) => each.toSorted((a, b) => (a.name < b.name ? -1 : 1)));
  return withLosers(agents, (agent) => agentItem(configuration, agent));
};

export function agentItem(configuration: Configuration, agent: AgentEntry): Item {
  const tools = agentTools(configuration, agent);
  return componentItem(configuration, agent, {
    description: tools.only ? counted(tools.only.length, 'tool') : toolsOf(tools),
    tooltip: () => [isLoaded(agent) && `**Gets** ${escapeMarkdown(toolsOf(tools))}.`],
    icon: 'hubot',
    children: isLoaded(agent) && tools.only?.length !== 0 ? () => toolItems(tools) : undefined,
  });
}

const ALL_TOOLS: Item = {
  key: 'all tools',
  label: 'All tools',
  description: 'MCP tools too',
  tooltip: () => [
    'Its `tools` sets no limit, so it gets the tools of the main conversation.',
    `No subagent gets ${listed([...MAIN_CONVERSATION_TOOLS].map(code), 'or')}.`,
  ],
  icon: 'tools',
};

const toolItems = ({ only, except }: AgentTools): Item[] => [
  ...(only ? paged(only, grantedTool) : [ALL_TOOLS]),
  ...paged(except, withheldTool),
];

const grantedTool = (tool: string): Item => ({
  key: tool,
  label: tool,
  tooltip: () => [toolHelp(tool)],
  icon: 'tools',
});

const withheldTool = (tool: string): Item => ({
  key: `not ${tool}`,
  label: tool,
  description: 'withheld',
  tooltip: () => [`\`disallowedTools\` or a deny rule takes ${code(tool)} away.`],
  icon: 'circle-slash',
  tone: 'dimmed',
});
