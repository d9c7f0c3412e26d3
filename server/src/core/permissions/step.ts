import type { Behavior } from '../syntax/permission-rule';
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

/** Allows, by `verdict`, the steps that one of the obstacles holds up. */
export const lift = (steps: readonly Step[], obstacles: readonly Obstacle[], verdict: Verdict): Step[] =>
  steps.map((step) =>
    step.obstacle && obstacles.includes(step.obstacle) ? { kind: step.kind, subject: step.subject, ...verdict } : step,
  );
