import type { PermissionMode } from '#schemas/catalog/modes';
import { LEGACY_TOOL_NAMES, TOOLS } from '#schemas/catalog/tools';
import type { Behavior } from '../syntax/permission-rule';
import { code } from '../text/wording';
import { applySandbox } from './bash/sandbox';
import { bashSteps } from './bash/steps';
import { subjectOf, type ToolCall } from './call';
import type { Policy } from './compile';
import { fileStep } from './files';
import { firedHooks, withHookDoubt } from './hooks';
import type { PolicyHook, PolicyRule } from './input';
import { applyMode } from './modes';
import { powerShellSteps } from './powershell';
import { doubted, strictest, type Step } from './step';
import { applyToolRules } from './tool-rules';
import { judgeTool } from './tools';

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
  const byRules = applyToolRules(policy, call, ownSteps(policy, call));
  const steps = applySandbox(policy, call, byRules).map((step) => withBoundaryDoubt(policy, applyMode(policy, step)));
  const deciding = strictest(steps);
  const hooks = firedHooks(policy, call, deciding);
  const { decision, certain, reason, rule } = withHookDoubt(deciding, hooks);
  return { decision, certain, reason, mode: policy.mode, rule, steps, hooks };
}

function ownSteps(policy: Policy, call: ToolCall): Step[] {
  const specifier = TOOLS.get(call.tool_name)?.specifier;
  if (specifier === 'path') return [fileStep(policy, call)];
  if (specifier === 'command' && subjectOf(call).trim()) {
    return (call.tool_name === 'PowerShell' ? powerShellSteps : bashSteps)(policy, subjectOf(call));
  }
  return [{ kind: 'tool', subject: call.tool_name, ...judgeTool(policy, call) }];
}

function withBoundaryDoubt({ redrawnBy }: Policy, step: Step): Step {
  const isOpen = (step.kind === 'read' || step.kind === 'write') && step.rule?.behavior !== 'deny';
  return redrawnBy && isOpen ? doubted(step, `What ${code(redrawnBy)} changes about that is not worked out.`) : step;
}
