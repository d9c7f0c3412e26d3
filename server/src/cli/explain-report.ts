import type { Answer, Configuration } from '#core/index';
import { ruleSource, sourceOf } from './sources';

export type Explanation = ReturnType<typeof explanationOf>;

/** An answer as plain data, which `--format json` prints. */
export function explanationOf({ workspace }: Configuration, answer: Answer) {
  const { call, decision, certain, mode, reason } = answer;
  return {
    call,
    decision,
    certain,
    mode,
    reason,
    rule: ruleSource(workspace, answer.rule),
    steps: answer.steps.map((step) => ({ ...step, rule: ruleSource(workspace, step.rule) })),
    hooks: answer.hooks.map(({ event, matcher = '', handler, ...origin }) => ({
      event,
      matcher,
      handler,
      ...sourceOf(workspace, origin),
    })),
  };
}
