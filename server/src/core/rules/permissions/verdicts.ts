import type { RuleUse } from '../../documents/rule-uses';
import { skipReason } from '../../syntax/permission-rule';
import type { Span } from '../../text/span';
import { withCure, type Flaw } from '../flaw';
import type { Finding } from '../rule';

/** What is wrong with a rule. `meant` is the whole rule, mended. */
export interface RuleFlaw extends Flaw {
  /** The part of the rule's text to mark. */
  readonly part?: Span;
}

/** Whether Claude Code leaves the rule out of a settings file. Elsewhere it checks nothing, and such a rule is just dead. */
export const isSkipped = ({ subject, text, behavior }: RuleUse): boolean =>
  subject === 'permission-rule' && skipReason(text, behavior) !== undefined;

const COSTS = { allow: 'This rule allows nothing', ask: 'This rule never asks', deny: 'This rule denies nothing' };

function costOf(use: RuleUse): string {
  if (isSkipped(use)) return 'Claude Code skips this rule';
  if (use.subject === 'hook-condition') return 'This hook never runs';
  if (use.subject === 'agent-tools') return 'The agent does not get this tool';
  if (use.subject === 'withheld-rules') return 'This withholds nothing';
  return COSTS[use.behavior];
}

export const findingOn = (use: RuleUse, { cause, meant, part }: RuleFlaw): Finding => ({
  span: use.spanOf(part),
  ...withCure(`${costOf(use)}: ${cause}`, meant, (rule) => use.edit(rule)),
});
