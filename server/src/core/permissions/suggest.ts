import { TOOLS } from '#schemas/catalog/tools';
import type { Origin } from '../effective/entry';
import { formatRule, type Behavior } from '../syntax/permission-rule';
import { below } from '../text/paths';
import { span } from '../text/span';
import type { ToolCall } from './call';
import { anchorsOf, compilePolicy, type Policy } from './compile';
import { decide } from './decide';
import { posixPath } from './matchers/path';
import type { Step } from './step';
import { addressOf, agentOf, skillOf } from './tools';

/** Each attempt decides the call anew, so a long line must not get one for every step. */
const MAX_ATTEMPTS = 10;

type Destination = Pick<Origin, 'scope' | 'file'>;

/**
 * The narrowest rules that, added to a settings file, give a call that decision. Empty when the call has it already,
 * and when no rule short of the whole tool brings it about, as when a deny rule or a protected path stands in the way.
 */
export function suggestRules(policy: Policy, call: ToolCall, behavior: Behavior, destination: Destination): string[] {
  const before = decide(policy, call);
  if (before.decision === behavior && (behavior === 'allow' || before.rule?.behavior === behavior)) return [];
  const open = before.steps.filter(({ decision }) => decision !== 'allow');
  const spell = (steps: readonly Step[]): string[] => [
    ...new Set(steps.flatMap((step) => ruleFor(policy, call, step, destination) ?? [])),
  ];
  const attempts =
    behavior === 'allow'
      ? [spell(open)]
      : [...open, ...before.steps].slice(0, MAX_ATTEMPTS).map((step) => spell([step]));
  const works = (texts: readonly string[]): boolean => {
    const added = texts.map((rule) => ({ ...destination, span: span(0), behavior, rule }));
    const after = decide(compilePolicy({ ...policy, rules: [...policy.rules, ...added] }), call);
    return after.steps.some(({ rule }) => added.some((each) => each === rule)) && after.decision === behavior;
  };
  return attempts.find(works) ?? [];
}

function ruleFor(
  policy: Policy,
  call: ToolCall,
  { kind, subject }: Step,
  destination: Destination,
): string | undefined {
  if (kind === 'tool') return formatRule({ tool: call.tool_name, content: specifierOf(call) });
  if (kind === 'read' || kind === 'write') {
    return formatRule({ tool: kind === 'read' ? 'Read' : 'Edit', content: pathPattern(policy, subject, destination) });
  }
  const tool = call.tool_name === 'PowerShell' ? 'PowerShell' : 'Bash';
  // A rule has no way to say "this star, exactly".
  return subject.includes('*') ? undefined : formatRule({ tool, content: subject });
}

function specifierOf(call: ToolCall): string | undefined {
  const specifier = TOOLS.get(call.tool_name)?.specifier;
  if (specifier === 'domain') return `domain:${addressOf(call)?.hostname ?? ''}`;
  if (specifier === 'agent') return agentOf(call);
  return specifier === 'skill' ? skillOf(call) : undefined;
}

/** Anchored, since a bare name would match at any depth. */
function pathPattern(policy: Policy, path: string, destination: Destination): string {
  const { source, home } = anchorsOf(destination, policy);
  const [fromSource, fromHome] = [below(source, path), below(home, path)];
  const pattern = fromSource ? `/${fromSource}` : fromHome ? `~/${fromHome}` : `/${posixPath(path)}`;
  return pattern.replaceAll(/[*?[\]\\]/g, '\\$&');
}
