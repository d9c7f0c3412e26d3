import type { RuleUse } from '../../documents/rule-uses';
import { skipReason } from '../../syntax/permission-rule';
import type { Span } from '../../text/span';
import { code } from '../../text/wording';
import { changeTo } from '../fixes';
import type { Finding } from '../rule';

/** What is wrong with a rule, and what it should be. */
export interface Flaw {
  /** A clause. */
  readonly cause: string;
  /** The whole rule, mended. */
  readonly meant?: string;
  /** The part of the rule's text to mark. */
  readonly part?: Span;
}

/** Whether Claude Code leaves the rule out of a settings file. Elsewhere it checks nothing, and such a rule is just dead. */
export const isSkipped = ({ subject, text, behavior }: RuleUse): boolean =>
  subject === 'permission-rule' && skipReason(text, behavior) !== undefined;

function costOf(use: RuleUse): string {
  if (isSkipped(use)) return 'Claude Code skips this rule';
  if (use.subject === 'hook-condition') return 'This hook never runs';
  if (use.subject === 'agent-tools') return 'The agent does not get this tool';
  if (use.subject === 'withheld-rules') return 'This withholds nothing';
  return { allow: 'This rule allows nothing', ask: 'This rule never asks', deny: 'This rule denies nothing' }[
    use.behavior
  ];
}

export const findingOn = (use: RuleUse, { cause, meant, part }: Flaw): Finding => ({
  span: use.spanOf(part),
  message: `${costOf(use)}: ${cause}.${meant ? ` Write ${code(meant)}.` : ''}`,
  fixes: () => (meant ? [changeTo(meant, use.edit(meant))] : []),
});
