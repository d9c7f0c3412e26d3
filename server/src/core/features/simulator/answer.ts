import type { PermissionMode } from '#schemas/catalog/modes';
import type { Configuration } from '../../effective/configuration';
import { subjectOf, type ToolCall } from '../../permissions/call';
import { decide } from '../../permissions/decide';
import type { PolicyHook, PolicyRule } from '../../permissions/input';
import { shortPath } from '../../permissions/places';
import { policyOf } from '../../permissions/policy';
import type { Step, Verdict } from '../../permissions/step';
import { maskSecrets, maskValue } from '../../text/secrets';

type Finding = Omit<Verdict, 'obstacle'>;

/** A decision that is fit to be shown: its secrets are masked, and its paths are short. */
export interface Answer extends Finding {
  /** As a person would write it. */
  readonly call: string;
  readonly mode: PermissionMode;
  readonly steps: readonly (Finding & Pick<Step, 'kind' | 'subject'>)[];
  readonly hooks: readonly PolicyHook[];
}

/** What Claude Code does with a call, and why. */
export function answerFor(configuration: Configuration, call: ToolCall): Answer {
  const policy = policyOf(configuration);
  const { mode, steps, hooks, ...verdict } = decide(policy, call);
  const subjectIn = ({ kind, subject }: Step) =>
    maskSecrets(kind === 'read' || kind === 'write' ? shortPath(policy, subject) : subject);
  return {
    call: writtenCall(call),
    ...findingOf(verdict),
    mode,
    steps: steps.map((step) => ({ kind: step.kind, subject: subjectIn(step), ...findingOf(step) })),
    hooks: hooks.map((hook) => ({ ...hook, handler: maskValue(hook.handler) as PolicyHook['handler'] })),
  };
}

const findingOf = ({ decision, certain, reason, rule }: Finding): Finding => ({
  decision,
  certain,
  reason,
  rule: rule && masked(rule),
});

const masked = (rule: PolicyRule): PolicyRule => ({ ...rule, rule: maskSecrets(rule.rule) });

function writtenCall(call: ToolCall): string {
  const subject = subjectOf(call);
  return maskSecrets(subject ? `${call.tool_name}(${subject})` : call.tool_name);
}
