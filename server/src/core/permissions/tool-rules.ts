// The rules that name a bare tool, one of its parameters, or the workflow that it runs.
import type { ToolCall } from './call';
import type { Policy } from './compile';
import type { PolicyRule } from './input';
import { byRule, lift, type Step } from './step';

export function applyToolRules(policy: Policy, call: ToolCall, steps: Step[]): Step[] {
  const name = call.tool_name;
  if (name === 'EndConversation') return steps;
  const guards = guardsOn(policy, call)
    .filter((rule) => !skipsAsk(policy, call, rule, steps))
    .map((rule): Step => ({ kind: 'tool', subject: name, ...byRule(rule, name) }));
  const grant = policy.allow.forTool(name) ?? policy.allow.forName(call);
  const approval = grant && byRule(grant, name);
  return [...guards, ...(approval ? steps.map((step) => lift(step, 'rule', approval)) : steps)];
}

function guardsOn({ deny, ask }: Policy, call: ToolCall): PolicyRule[] {
  // Monitor runs shell commands, so what shuts or guards Bash holds for it. What opens Bash does not.
  const names = call.tool_name === 'Monitor' ? ['Monitor', 'Bash'] : [call.tool_name];
  return [deny, ask]
    .flatMap((rules) => [...names.map((name) => rules.forTool(name)), rules.forParameter(call), rules.forName(call)])
    .filter((rule) => rule !== undefined);
}

/** Under `webFetchAllowRulesSkipAsk`, a managed rule that allows the domain beats a managed ask rule for the tool. */
function skipsAsk(policy: Policy, call: ToolCall, guard: PolicyRule, steps: readonly Step[]): boolean {
  if (!policy.webFetchAllowRulesSkipAsk || call.tool_name !== 'WebFetch' || guard.behavior !== 'ask') return false;
  return guard.scope === 'managed' && steps.every(({ rule }) => rule?.behavior === 'allow' && rule.scope === 'managed');
}
