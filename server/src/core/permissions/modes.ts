import type { Policy } from './compile';
import { allowed, doubted, lift, type Step } from './step';

const CLASSIFIER = "Auto mode's classifier may answer in your place, and what it says cannot be foretold.";

/** What the mode makes of the steps that would prompt. */
export function applyMode(policy: Policy, given: readonly Step[]): Step[] {
  const { mode } = policy;
  const steps =
    mode === 'bypassPermissions'
      ? lift(
          given,
          ['unapproved', 'unchecked', 'hazard', 'protected'],
          allowed('`bypassPermissions` mode skips the prompt.'),
        )
      : given;
  const classifies = mode === 'auto' || (mode === 'plan' && policy.classifiesPlans);
  const silencer =
    mode === 'dontAsk' ? '`dontAsk` mode' : policy.denyInsteadOfPrompting ? '`denyInsteadOfPrompting`' : undefined;
  return steps.map((asking) => {
    if (asking.decision !== 'ask') return asking;
    const step = classifies && asking.obstacle !== 'ask-rule' ? doubted(asking, CLASSIFIER) : asking;
    return silencer
      ? { ...step, decision: 'deny', reason: `${step.reason} ${silencer} turns the prompt into a denial.` }
      : step;
  });
}
