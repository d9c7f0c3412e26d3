import type { Origin } from '../effective/entry';
import type { Behavior } from '../syntax/permission-rule';
import { dirname } from '../text/paths';
import type { PolicyInput, PolicyRule } from './input';
import type { Anchor, Anchors } from './matchers/path';
import { RuleSet } from './rule-set';

/** Built once, it answers many calls. */
export type Policy = PolicyInput & Readonly<Record<Behavior, RuleSet>>;

export function compilePolicy(input: PolicyInput): Policy {
  // A relative deny or ask rule also holds in each additional directory.
  const directoriesOf = (anchor: Anchor, rule: PolicyRule): string[] =>
    anchor === 'cwd' && rule.behavior !== 'allow'
      ? [input.cwd, ...input.directories]
      : [anchorsOf(rule, input)[anchor]];
  const setOf = (behavior: Behavior): RuleSet =>
    new RuleSet(
      input.rules.filter((rule) => rule.behavior === behavior),
      directoriesOf,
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
