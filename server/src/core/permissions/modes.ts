import type { Policy } from './compile';
import { allowed, doubted, lift, type Step } from './step';

const BYPASSED = allowed('`bypassPermissions` mode skips the prompt.');
const CLASSIFIER = "Auto mode's classifier may answer in your place, and what it says cannot be foretold.";

export const editsFreely = ({ mode }: Policy): boolean => mode === 'acceptEdits' || mode === 'auto';

/** What the mode makes of a step that would prompt. */
export function applyMode(policy: Policy, given: Step): Step {
  const { mode, classifiesPlans, denyInsteadOfPrompting } = policy;
  const asking = mode === 'bypassPermissions' ? lift(given, 'bypass', BYPASSED) : given;
  if (asking.decision !== 'ask') return asking;
  const classifies = mode === 'auto' || (mode === 'plan' && classifiesPlans);
  const step = classifies && asking.obstacle !== 'ask-rule' ? doubted(asking, CLASSIFIER) : asking;
  if (mode === 'dontAsk') return silenced(step, '`dontAsk` mode');
  return denyInsteadOfPrompting ? silenced(step, '`denyInsteadOfPrompting`') : step;
}

const silenced = (step: Step, cause: string): Step => ({
  ...step,
  decision: 'deny',
  reason: `${step.reason} ${cause} turns the prompt into a denial.`,
});
