import type { Configuration } from '../../effective/configuration';
import type { McpServerEntry } from '../../effective/servers/servers';
import type { McpTool } from '../../effective/servers/tools';
import { decide } from '../../permissions/decide';
import { policyOf } from '../../permissions/policy';
import { isWritable } from '../changes/destinations';
import { mcpToolHelp } from '../mcp-tools/help';
import { dotted } from '../phrases';
import type { Item } from './item';
import { RULE_LISTS } from './permissions';

/** A tool with the decision on a call of it. It opens the rule that decides. */
export function toolItem(configuration: Configuration, { toolPrefix }: McpServerEntry, tool: McpTool): Item {
  const name = toolPrefix + tool.name;
  const { decision, reason, rule } = decide(policyOf(configuration), { tool_name: name, tool_input: {} });
  const own = configuration.permissions.rules.filter((each) => each.rule === name && isWritable(each.scope));
  return {
    key: `tool ${tool.name}`,
    label: tool.name,
    description: dotted(decision, rule?.scope ?? 'no rule', rule && rule.rule !== name && rule.rule),
    tooltip: () => [reason, mcpToolHelp(tool)],
    icon: RULE_LISTS[decision].icon,
    location: rule,
    actions: ['set-permission'],
    rule: name,
    written: own.find(({ behavior }) => behavior === decision) ?? own[0],
  };
}
