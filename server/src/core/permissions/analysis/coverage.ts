import { parseRule, type Behavior } from '../../syntax/permission-rule';
import { remembered } from '../../text/memo';
import { compilePolicy, type Policy } from '../compile';
import { decide } from '../decide';
import type { PolicyRule } from '../input';
import { ClueIndex } from '../matchers/clue-index';
import { singleSpaced } from '../matchers/command';
import type { Reach, Start } from './reach';

const WHOLE_TOOLS = '';

/** Finds, among many rules, those that match every call of another. */
export class Coverage {
  readonly #indexes = new Map<string, ClueIndex<Reach>>();
  readonly #policies = new Map<PolicyRule, Policy>();
  readonly #start: Start;

  constructor(start: Start, reaches: readonly Reach[]) {
    this.#start = start;
    for (const reach of reaches.filter(isConsulted)) {
      const key = `${reach.rule.behavior} ${reach.kind === 'tool' ? WHOLE_TOOLS : reach.tool}`;
      remembered(this.#indexes, key, () => new ClueIndex<Reach>()).add(reach, reach.literals);
    }
  }

  /** The rules of a behavior that cover `narrow`, those about whole tools last. */
  *of(narrow: Reach, behavior: Behavior): Iterable<Reach> {
    for (const tool of toolsOver(narrow, behavior)) {
      const index = this.#indexes.get(`${behavior} ${tool}`);
      if (!index) continue;
      const text =
        tool === WHOLE_TOOLS && narrow.kind !== 'tool' ? narrow.tool : singleSpaced(narrow.samples.at(-1) ?? '');
      const isInText = (literal: string) => text.includes(literal);
      for (const broad of index.candidates(text)) {
        if (broad !== narrow && broad.literals.every(isInText) && this.covers(broad, narrow)) yield broad;
      }
    }
  }

  covers(broad: Reach, narrow: Reach): boolean {
    if (broad.kind === 'tool' && narrow.kind !== 'tool') return broad.matches(narrow.tool);
    if (narrow.kind === 'tool' && broad.kind !== 'tool') return false;
    const matches = narrow.samples.every(broad.matches);
    const isLine = narrow.kind === 'exact' && narrow.tool === 'Bash' && narrow.rule.behavior === 'allow';
    if (!isLine || broad.rule.rule === narrow.rule.rule) return matches;
    // A guard also sees the commands inside a line, and those behind a wrapper.
    return (matches || broad.rule.behavior !== 'allow') && this.#settles(broad.rule, narrow.samples.join());
  }

  /** An exact allow rule approves shell syntax that no wildcard does, so matching its text proves nothing. */
  #settles(rule: PolicyRule, command: string): boolean {
    const policy = remembered(this.#policies, rule, () => policyOfOne(rule, this.#start));
    const { decision, certain, steps } = decide(policy, { tool_name: 'Bash', tool_input: { command } });
    if (rule.behavior !== 'allow') return steps.some((step) => step.rule === rule && step.decision === rule.behavior);
    const [only, another] = steps.filter(({ kind }) => kind === 'command' || kind === 'line');
    return decision === 'allow' && certain && only?.rule === rule && !another;
  }
}

const policyOfOne = (rule: PolicyRule, { host, cwd }: Start): Policy =>
  compilePolicy({ host, cwd, mode: 'default', rules: [rule], directories: [], hooks: [], skillNamed: () => undefined });

/** The name of a skill does nothing in `ask`, and that of an agent works in `deny` alone. */
const isConsulted = ({ kind, tool, rule: { behavior } }: Reach): boolean =>
  kind !== 'name' || behavior === 'deny' || (tool === 'Skill' && behavior === 'allow');

function toolsOver({ kind, tool, rule }: Reach, behavior: Behavior): string[] {
  if (kind === 'tool') return [WHOLE_TOOLS];
  // What Claude may not read, it may not edit either.
  const isUnreadable = tool === 'Edit' && behavior === 'deny' && rule.behavior !== 'deny';
  return isUnreadable ? [tool, 'Read', WHOLE_TOOLS] : [tool, WHOLE_TOOLS];
}

/** The path rules that a later `!` pattern may take something from. */
export function exemptable(rules: readonly PolicyRule[]): Set<PolicyRule> {
  const exempting = new Set<string>();
  const found = new Set<PolicyRule>();
  if (!rules.some(({ rule }) => rule.includes('!'))) return found;
  for (const rule of rules.toReversed()) {
    const { tool, content } = parseRule(rule.rule, rule.behavior);
    if (content === undefined || (tool !== 'Read' && tool !== 'Edit') || /^~?\//.test(content)) continue;
    const list = `${rule.scope} ${rule.behavior} ${tool}`;
    if (/^(?:\.\/)?!/.test(content)) exempting.add(list);
    if (exempting.has(list)) found.add(rule);
  }
  return found;
}
