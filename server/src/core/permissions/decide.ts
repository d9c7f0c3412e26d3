import type { PermissionMode } from '#schemas/catalog/modes';
import { LEGACY_TOOL_NAMES, TOOLS } from '#schemas/catalog/tools';
import { BEHAVIORS, type Behavior } from '../syntax/permission-rule';
import { code } from '../text/wording';
import { bashSteps } from './bash/line';
import { applySandbox } from './bash/sandbox';
import { subjectOf, type ToolCall } from './call';
import type { Policy } from './compile';
import { fileStep } from './files';
import { firedHooks, withHookDoubt } from './hooks';
import type { PolicyHook, PolicyRule } from './input';
import { applyMode } from './modes';
import { powerShellSteps } from './powershell';
import { byRule, doubted, lift, type Step } from './step';
import { judgeAgent, judgeFetch, judgeOtherTool, judgeSkill } from './tools';

export interface Decision {
  readonly decision: Behavior;
  /** False when the files cannot settle it; the reason then says why. */
  readonly certain: boolean;
  /** Markdown. */
  readonly reason: string;
  readonly mode: PermissionMode;
  readonly rule?: PolicyRule;
  /** One for each command and path in the call, and for each rule about the tool as a whole. */
  readonly steps: readonly Step[];
  /** Those that the call would fire, from before it runs until after. */
  readonly hooks: readonly PolicyHook[];
}

/** What Claude Code does with a call. */
export function decide(policy: Policy, given: ToolCall): Decision {
  const call = { ...given, tool_name: LEGACY_TOOL_NAMES.get(given.tool_name) ?? given.tool_name };
  const judged = applyMode(policy, applySandbox(policy, call, applyToolRules(policy, call, ownSteps(policy, call))));
  const steps = judged.map((step) => withBoundaryDoubt(policy, step));
  const deciding = strictest(steps);
  const hooks = firedHooks(policy, call, deciding);
  const { decision, certain, reason, rule } = withHookDoubt(deciding, hooks);
  return { decision, certain, reason, mode: policy.mode, rule, steps, hooks };
}

function ownSteps(policy: Policy, call: ToolCall): Step[] {
  const tool = { kind: 'tool', subject: call.tool_name } as const;
  switch (TOOLS.get(call.tool_name)?.specifier) {
    case 'command':
      if (!subjectOf(call).trim()) break;
      return (call.tool_name === 'PowerShell' ? powerShellSteps : bashSteps)(policy, subjectOf(call));
    case 'path':
      return [fileStep(policy, call)];
    case 'domain':
      return [{ ...tool, ...judgeFetch(policy, call) }];
    case 'agent':
      return [{ ...tool, ...judgeAgent(policy, call) }];
    case 'skill':
      return [{ ...tool, ...judgeSkill(policy, call) }];
  }
  return [{ ...tool, ...judgeOtherTool(call) }];
}

/** The rules that name the bare tool, one of its parameters, or what it runs. */
function applyToolRules(policy: Policy, call: ToolCall, steps: readonly Step[]): Step[] {
  const name = call.tool_name;
  if (name === 'EndConversation') return [...steps];
  // Monitor runs shell commands, so what shuts or guards Bash holds for it. What opens Bash does not.
  const guarded = name === 'Monitor' ? [name, 'Bash'] : [name];
  const guards = [policy.deny, policy.ask]
    .flatMap((rules) => [...guarded.map((each) => rules.forTool(each)), rules.forParameter(call), rules.forName(call)])
    .flatMap((rule): Step[] =>
      rule && !skipsAsk(policy, call, rule, steps) ? [{ kind: 'tool', subject: name, ...byRule(rule, name) }] : [],
    );
  const grant = policy.allow.forTool(name) ?? policy.allow.forName(call);
  return [...guards, ...(grant ? lift(steps, ['unapproved', 'unchecked', 'hazard'], byRule(grant, name)) : steps)];
}

function withBoundaryDoubt({ redrawnBy }: Policy, step: Step): Step {
  const isOpen = (step.kind === 'read' || step.kind === 'write') && step.rule?.behavior !== 'deny';
  return redrawnBy && isOpen ? doubted(step, `What ${code(redrawnBy)} changes about that is not worked out.`) : step;
}

function skipsAsk(policy: Policy, call: ToolCall, guard: PolicyRule, steps: readonly Step[]): boolean {
  if (!policy.webFetchAllowRulesSkipAsk || call.tool_name !== 'WebFetch' || guard.behavior !== 'ask') return false;
  return guard.scope === 'managed' && steps.every(({ rule }) => rule?.behavior === 'allow' && rule.scope === 'managed');
}

/** One certain refusal settles a call, while one doubt unsettles its approval. Among equals, a rule explains most. */
function strictest(steps: readonly Step[]): Step {
  const rank = ({ decision, certain, rule }: Step): number =>
    BEHAVIORS.indexOf(decision) * 4 + (certain === (decision === 'allow') ? 2 : 0) + (rule ? 0 : 1);
  return steps.reduce((best, step) => (rank(step) < rank(best) ? step : best));
}
