// The rules that are tried on a whole line rather than on its commands.
import type { Policy } from '../compile';
import { isExact } from '../matchers/command';
import { isInside } from '../places';
import { byRule, lift, type Step, type Verdict } from '../step';
import { allowedForms } from './forms';
import { holds, type Line } from './line';

const JOINER = /^(&&|\|\||;|\|)$/;

/** Deny rules also try the whole line, and so do ask rules in a pipeline. */
export function guardOfLine(policy: Policy, line: Line): Verdict | undefined {
  const joined = rejoined(line);
  if (joined === undefined) return undefined;
  const rule =
    policy.deny.forCommand('Bash', joined) ?? (line.isPiped ? policy.ask.forCommand('Bash', joined) : undefined);
  return rule && byRule(rule, joined);
}

/** A rule that spells out the whole line approves more than its commands' own rules could. */
export function applyExactRule(policy: Policy, line: Line, steps: Step[]): Step[] {
  const isSplit = line.isPiped || (holds(line, 'pipe-in-substitution') && line.pathCheck !== 'none');
  if (isSplit || holds(line, 'subshell', 'brace-group', 'background')) return steps;
  const text = line.text.trim();
  const rule = [text, ...chainForms(line)].map((form) => policy.allow.forCommand('Bash', form, isExact)).find(Boolean);
  if (!rule) return steps;
  const approval = byRule(rule, text);
  return steps.map((step) => (isOpenToExactRule(policy, line, step) ? lift(step, 'rule', approval) : step));
}

/** Files still need approval, except that a line of several commands may read anywhere and write inside. */
function isOpenToExactRule(policy: Policy, line: Line, { kind, subject, obstacle }: Step): boolean {
  if (kind !== 'read' && kind !== 'write') return true;
  return line.commands.length > 1 && (kind === 'read' || (obstacle === 'unapproved' && isInside(policy, subject)));
}

/** A chain of `&&` and `||` as an exact rule sees it. Only its first command is seen past wrappers. */
function chainForms(line: Line): string[] {
  const [first] = line.commands;
  const joined = line.operators.includes(';') ? undefined : rejoined(line);
  if (!first || !joined) return [];
  return allowedForms(first).flatMap(({ text, only }) => (only ? [] : text + joined.slice(first.text.length)));
}

/** The commands of a chain or a pipeline joined up again, without comments and redirections. */
function rejoined(line: Line): string | undefined {
  const { commands, operators } = line;
  const isJoined = operators.length > 0 && operators.every((operator) => JOINER.test(operator));
  if (!isJoined || holds(line, 'subshell', 'brace-group')) return undefined;
  return commands
    .filter(({ within }) => !within)
    .map(({ text }, index) => [text, operators[index]].join(operators[index] === ';' ? '' : ' '))
    .join(' ')
    .trim();
}
