import { RUNS_ANY_CODE } from '#schemas/catalog/shell/hazards';
import { TOOLS } from '#schemas/catalog/tools';
import type { Origin } from '../effective/entry';
import { parseRule, type Behavior } from '../syntax/permission-rule';
import { dirname } from '../text/paths';
import type { PolicyInput, PolicyRule } from './input';
import { parseCommandPattern } from './matchers/command';
import type { Anchors } from './matchers/path';
import { RuleSet } from './rule-set';

/** Built once, it answers many calls. */
export type Policy = PolicyInput & Readonly<Record<Behavior, RuleSet>>;

export function compilePolicy(input: PolicyInput): Policy {
  const live = input.mode === 'auto' ? input.rules.filter((rule) => !isSuspendedInAutoMode(rule)) : input.rules;
  const setOf = (behavior: Behavior): RuleSet =>
    new RuleSet(
      live.filter((rule) => rule.behavior === behavior),
      (anchor, rule) =>
        anchor === 'cwd' && behavior !== 'allow' ? [input.cwd, ...input.directories] : [anchorsOf(rule, input)[anchor]],
    );
  return { ...input, deny: setOf('deny'), ask: setOf('ask'), allow: setOf('allow') };
}

/** The folders that the path rules of a settings file start from. */
export function anchorsOf(
  { scope, file }: Pick<Origin, 'scope' | 'file'>,
  { host, cwd }: Pick<PolicyInput, 'host' | 'cwd'>,
): Anchors {
  const source = scope === 'user' || scope === 'flag' ? dirname(file) : cwd;
  return { root: '/', home: host.places.home, source, cwd };
}

/** Whether a rule would let any code past auto mode's classifier. */
export function isSuspendedInAutoMode({ behavior, rule }: Pick<PolicyRule, 'behavior' | 'rule'>): boolean {
  if (behavior !== 'allow') return false;
  const { tool, content } = parseRule(rule, behavior);
  if (tool === 'Agent') return true;
  if (TOOLS.get(tool)?.specifier !== 'command') return false;
  if (content === undefined) return true;
  const { kind, pieces } = parseCommandPattern(content);
  const start = (pieces[0] ?? '').trimEnd();
  return kind !== 'exact' && RUNS_ANY_CODE.some((runner) => start === runner || start.startsWith(`${runner} -`));
}
