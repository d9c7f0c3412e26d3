import type { Answer, Configuration } from '#core/index';
import { sourceOf } from './sources';

export type Explanation = ReturnType<typeof explanationOf>;

/** An answer as plain data, which `--format json` prints. */
export function explanationOf({ workspace }: Configuration, answer: Answer) {
  const { call, decision, certain, mode, reason } = answer;
  const placed = (rule: Answer['rule']) =>
    rule && { behavior: rule.behavior, rule: rule.rule, ...sourceOf(workspace, rule) };
  return {
    call,
    decision,
    certain,
    mode,
    reason,
    rule: placed(answer.rule),
    steps: answer.steps.map((step) => ({ ...step, rule: placed(step.rule) })),
    hooks: answer.hooks.map(({ event, matcher = '', handler, ...origin }) => ({
      event,
      matcher,
      handler,
      ...sourceOf(workspace, origin),
    })),
  };
}
