import { HOOK_EVENTS } from '#schemas/catalog/events';
import { admitsTool, parseMatcher } from '../syntax/hook-matcher';
import { perObject } from '../text/memo';
import { Patience } from '../text/patience';
import { code } from '../text/wording';
import type { ToolCall } from './call';
import type { Policy } from './compile';
import { meetsCondition } from './hook-condition';
import type { PolicyHook } from './input';
import { doubted, type Verdict } from './step';

const EVENTS_BY_DECISION = {
  deny: ['PreToolUse'],
  ask: ['PreToolUse', 'PermissionRequest', 'PostToolUse'],
  allow: ['PreToolUse', 'PostToolUse'],
};

/** In the order of their events, supposing that a prompt is approved and the call succeeds. */
export function firedHooks(policy: Policy, call: ToolCall, { decision }: Verdict): PolicyHook[] {
  // A tool that is denied as a whole is never offered, so it is never called.
  if (policy.deny.forTool(call.tool_name)) return [];
  return EVENTS_BY_DECISION[decision].flatMap((event) =>
    policy.hooks.filter(
      (hook) => hook.event === event && selects(policy, hook, call.tool_name) && meetsCondition(policy, hook, call),
    ),
  );
}

/** A hook that runs before the call can approve or block it. Only a denial by rule or setting is beyond its reach. */
export function withHookDoubt(verdict: Verdict, hooks: readonly PolicyHook[]): Verdict {
  if (verdict.decision === 'deny' && !verdict.obstacle) return verdict;
  const judge = hooks.find(({ event, handler }) => event !== 'PostToolUse' && handler.async !== true);
  return judge ? doubted(verdict, `A ${code(judge.event)} hook runs first, and may decide otherwise.`) : verdict;
}

const patienceOf = perObject(({ host }: Policy) => new Patience(host));

function selects(policy: Policy, hook: PolicyHook, tool: string): boolean {
  const event = HOOK_EVENTS.get(hook.event);
  const matcher = event && parseMatcher(hook.matcher ?? '', event);
  return matcher !== undefined && admitsTool(patienceOf(policy), matcher, tool);
}
