// The tools that take neither a path nor a command.
import { PREAPPROVED_SITES } from '#schemas/catalog/access';
import { TOOLS } from '#schemas/catalog/tools';
import { parseMcpName } from '../syntax/permission-rule';
import { code } from '../text/wording';
import { subjectOf, type ToolCall } from './call';
import type { Policy } from './compile';
import { skillName } from './matchers/tool';
import { allowed, asks, byRule, doubted, unapproved, type Verdict } from './step';

export function addressOf(call: ToolCall): URL | undefined {
  const url = subjectOf(call);
  return URL.canParse(url) ? new URL(url) : undefined;
}

export const agentOf = (call: ToolCall): string => subjectOf(call) || 'general-purpose';

export const skillOf = (call: ToolCall): string => skillName(subjectOf(call));

export function judgeTool(policy: Policy, call: ToolCall): Verdict {
  const specifier = TOOLS.get(call.tool_name)?.specifier;
  if (specifier === 'domain') return judgeFetch(policy, call);
  if (specifier === 'agent') return judgeAgent(policy, call);
  if (specifier === 'skill') return judgeSkill(policy, call);
  return parseMcpName(call.tool_name) ? judgeServerTool(policy, call) : judgeByName(call);
}

function judgeFetch(policy: Policy, call: ToolCall): Verdict {
  const address = addressOf(call);
  if (!address) return doubted(asks('unapproved', 'This is not a URL.'), 'Claude Code may refuse it outright.');
  const { hostname, pathname } = address;
  const allowing = policy.allow.forDomain(hostname);
  const rule =
    policy.deny.forDomain(hostname)[0] ??
    policy.ask.forDomain(hostname)[0] ??
    allowing.find(({ scope }) => scope === 'managed') ??
    allowing[0];
  if (rule) return byRule(rule, hostname);
  return PREAPPROVED_SITES.has(hostname) || PREAPPROVED_SITES.has(`${hostname}/${pathname.split('/')[1]}`)
    ? allowed(`${code(hostname)} is among the documentation sites that need no approval.`)
    : asks('unapproved', `No rule allows fetching from ${code(hostname)}.`);
}

function judgeAgent(policy: Policy, call: ToolCall): Verdict {
  const rule = policy.deny.forAgent(agentOf(call));
  return rule ? byRule(rule, agentOf(call)) : allowed('Starting a subagent needs no approval.');
}

function judgeSkill(policy: Policy, call: ToolCall): Verdict {
  const name = skillOf(call);
  const { names = [name], privileged } = policy.skillNamed(name) ?? {};
  const rule = [policy.deny, policy.allow].flatMap((rules) => names.map((each) => rules.forSkill(each))).find(Boolean);
  if (rule) return byRule(rule, name);
  return privileged
    ? asks('unapproved', `The skill ${code(name)} brings permissions of its own, and no rule allows it.`)
    : allowed('A skill that brings no permissions of its own needs no approval.');
}

function judgeServerTool(policy: Policy, { tool_name }: ToolCall): Verdict {
  if (policy.mode !== 'plan' || !policy.allow.forTool(tool_name)) return unapproved(tool_name);
  return doubted(
    asks('protected', 'In plan mode an MCP tool asks, although a rule allows it.'),
    'The rule holds if the server marks the tool as read-only.',
  );
}

function judgeByName({ tool_name }: ToolCall): Verdict {
  const tool = TOOLS.get(tool_name);
  if (tool?.prompts === 'always') return asks('critical', `${code(tool_name)} always waits for your answer.`);
  if (tool && !tool.prompts && !tool.specifier) return allowed(`${code(tool_name)} needs no approval.`);
  return tool ? unapproved(tool_name) : doubted(unapproved(tool_name), 'No tool of that name is known.');
}
