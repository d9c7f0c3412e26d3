import { HOOK_EVENTS } from '#schemas/catalog/events';
import { TOOLS } from '#schemas/catalog/tools';
import { admitsTool, parseMatcher } from '../syntax/hook-matcher';
import { parseRule } from '../syntax/permission-rule';
import { parseShell } from '../syntax/shell';
import { perObject } from '../text/memo';
import { Patience } from '../text/patience';
import { code } from '../text/wording';
import { guardedForms } from './bash/forms';
import { subjectOf, type ToolCall } from './call';
import { anchorsOf, type Policy } from './compile';
import { pathOf } from './files';
import type { PolicyHook } from './input';
import { matchesCommand, parseCommandPattern } from './matchers/command';
import { matchesPath, parsePathPattern } from './matchers/path';
import { canonicalCommand } from './matchers/powershell';
import { splitPowerShell } from './powershell';
import { doubted, type Verdict } from './step';

const EVENTS = {
  deny: ['PreToolUse'],
  ask: ['PreToolUse', 'PermissionRequest', 'PostToolUse'],
  allow: ['PreToolUse', 'PostToolUse'],
};

/** In the order of their events, supposing that a prompt is approved and the call succeeds. */
export function firedHooks(policy: Policy, call: ToolCall, { decision }: Verdict): PolicyHook[] {
  // A tool that is denied as a whole is never offered, so it is never called.
  if (policy.deny.forTool(call.tool_name)) return [];
  return EVENTS[decision].flatMap((event) =>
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

export function meetsCondition(policy: Policy, hook: PolicyHook, call: ToolCall): boolean {
  if (typeof hook.handler.if !== 'string' || hook.handler.if === '') return true;
  const { tool, content } = parseRule(hook.handler.if, 'ask');
  if (tool !== call.tool_name) return false;
  if (content === undefined) return true;
  if (tool === 'PowerShell') {
    const pattern = parseCommandPattern(canonicalCommand(content));
    return splitPowerShell(subjectOf(call)).some((words) => matchesCommand(pattern, canonicalCommand(words.join(' '))));
  }
  const specifier = TOOLS.get(tool)?.specifier;
  if (specifier === 'command') return mayRun(content, subjectOf(call));
  const pattern = specifier === 'path' && parsePathPattern(content, 'allow');
  return pattern ? matchesPath(pattern, anchorsOf(hook, policy), pathOf(policy, call)) : false;
}

/** A condition fails open: on a line that does not parse, and on unknown arguments when it is about arguments. */
function mayRun(content: string, text: string): boolean {
  const pattern = parseCommandPattern(content);
  const { commands, constructs } = parseShell(text);
  const isOpen = commands.some(({ words }) =>
    words.some(({ expansions }) => expansions.some((each) => each.text !== '$HOME')),
  );
  if (constructs.has('fault') || (isOpen && /\s/.test(pattern.pieces.join('*')))) return true;
  return commands.some((command) =>
    guardedForms(command, { byBaseName: false }).some((form) => matchesCommand(pattern, form)),
  );
}
