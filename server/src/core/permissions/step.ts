import { BEHAVIORS, type Behavior } from '../syntax/permission-rule';
import { code } from '../text/wording';
import type { PolicyRule } from './input';

/** Why a step asks, which settles what can spare the prompt. */
export type Obstacle =
  /** Nothing allows it. */
  | 'unapproved'
  /** Claude Code cannot tell what it would do. */
  | 'unchecked'
  /** It can run other commands. */
  | 'hazard'
  /** No allow rule may approve it. */
  | 'protected'
  /** No mode may approve it either. */
  | 'critical'
  | 'ask-rule';

/** The obstacles that each kind of approval clears. */
const CLEARED_BY: Record<'rule' | 'sandbox' | 'bypass', readonly Obstacle[]> = {
  // One that names the bare tool, or spells out the whole line.
  rule: ['unapproved', 'unchecked', 'hazard'],
  sandbox: ['unapproved', 'unchecked', 'protected'],
  bypass: ['unapproved', 'unchecked', 'hazard', 'protected'],
};

interface Subject {
  readonly kind: 'tool' | 'line' | 'command' | 'read' | 'write';
  /** A tool's name, shell text or an absolute path. */
  readonly subject: string;
}

export interface Verdict {
  readonly decision: Behavior;
  /** False when the files cannot settle it. */
  readonly certain: boolean;
  /** Markdown, a sentence or two. */
  readonly reason: string;
  readonly rule?: PolicyRule;
  readonly obstacle?: Obstacle;
}

/** The verdict on one part of a call. */
export type Step = Subject & Verdict;

export const allowed = (reason: string): Verdict => ({ decision: 'allow', certain: true, reason });

export const denied = (reason: string): Verdict => ({ decision: 'deny', certain: true, reason });

export const asks = (obstacle: Obstacle, reason: string): Verdict => ({
  decision: 'ask',
  certain: true,
  reason,
  obstacle,
});

/** For a command or a tool that only lacks a rule. */
export const unapproved = (subject: string, remark = ''): Verdict =>
  asks('unapproved', `No rule allows ${code(subject)}. ${remark}`.trimEnd());

export const doubted = <Kind extends Verdict>(verdict: Kind, doubt: string): Kind => ({
  ...verdict,
  certain: false,
  reason: `${verdict.reason} ${doubt}`,
});

export const byRule = (rule: PolicyRule, matched: string): Verdict => ({
  decision: rule.behavior,
  certain: true,
  reason: `The ${rule.behavior} rule ${code(rule.rule)} in ${rule.scope} settings matches ${code(matched)}.`,
  rule,
  ...(rule.behavior === 'ask' && { obstacle: 'ask-rule' }),
});

/** The step with `verdict` in place of its own, if that kind of approval clears what holds it up. */
export const lift = (step: Step, approval: keyof typeof CLEARED_BY, verdict: Verdict): Step =>
  step.obstacle && CLEARED_BY[approval].includes(step.obstacle)
    ? { kind: step.kind, subject: step.subject, ...verdict }
    : step;

/** The step that decides the call. */
export const strictest = (steps: readonly Step[]): Step =>
  steps.reduce((best, step) => (outranks(step, best) ? step : best));

function outranks(step: Step, other: Step): boolean {
  if (step.decision !== other.decision) return BEHAVIORS.indexOf(step.decision) < BEHAVIORS.indexOf(other.decision);
  // One certain refusal settles a call, while one doubt unsettles its approval.
  if (step.certain !== other.certain) return step.decision === 'allow' ? other.certain : step.certain;
  // Among equals, a rule explains most.
  return step.rule !== undefined && other.rule === undefined;
}
