import type { ShellCommand } from '../../syntax/shell';
import { code } from '../../text/wording';
import type { Policy } from '../compile';
import { allowed, asks, doubted, type Obstacle, type Step, type Verdict } from '../step';
import { approvalOf, guardOf } from './command';
import { confinementSteps, MAY_READ_OUTSIDE } from './confinement';
import { directoryRisk, isIdleCd, whereaboutsOf, type Whereabouts } from './directory';
import { holds, readLine, type Line } from './line';
import { applyExactRule, guardOfLine } from './line-rules';
import { pathSteps } from './paths';
import { criticalRemoval } from './removal';
import { lastingAssignments } from './variables';

const IDLE_CD = allowed('It changes to the folder that it is already in.');
const SETS_VARIABLE = doubted(
  allowed('It sets a variable.'),
  'That asks until the session has run its first shell command.',
);
const UNREAD_REST = doubted(
  allowed('No rule stops what comes before the fault.'),
  'Claude Code may find more commands after it.',
);

/** A step for each command and path in a Bash line, and for what the line as a whole runs into. */
export function bashSteps(policy: Policy, text: string): Step[] {
  const line = readLine(text);
  const places = whereaboutsOf(policy, line);
  const parts = line.commands.flatMap((command, index) => commandSteps(policy, line, command, places[index] ?? policy));
  const aboutLine = (...verdicts: (Verdict | false | undefined)[]): Step[] =>
    verdicts.flatMap((verdict) => (verdict ? { kind: 'line', subject: text.trim(), ...verdict } : []));
  const steps = [
    ...aboutLine(guardOfLine(policy, line)),
    ...applyExactRule(policy, line, [...aboutLine(syntaxRisk(line, parts)), ...parts]),
    ...aboutLine(
      directoryRisk(policy, line),
      setsVariable(line) && SETS_VARIABLE,
      holds(line, 'fault') && UNREAD_REST,
      policy.readsConfinedTo && hidesReads(line) && MAY_READ_OUTSIDE,
    ),
  ];
  return steps.length > 0 ? steps : aboutLine(allowed('It runs no command.'));
}

function commandSteps(policy: Policy, line: Line, command: ShellCommand, where: Whereabouts): Step[] {
  const own = (verdict: Verdict): Step => ({ kind: 'command', subject: command.text, ...verdict });
  const guard = guardOf(policy, command);
  if (!guard && isIdleCd(policy, command)) return [own(IDLE_CD)];
  const unknown = line.unknownWords.get(command)?.[0];
  const onlyAssigns = command.words.length === 0 && command.redirects.length === 0;
  const verdict =
    guard ??
    criticalRemoval(policy, line, command, where) ??
    (unknown && cannotCheck(code(unknown.text))) ??
    (onlyAssigns ? undefined : approvalOf(policy, command, line.isPlain));
  return [
    ...(verdict ? [own(verdict)] : []),
    ...pathSteps(policy, line, command, where),
    ...confinementSteps(policy, line, command, where),
  ];
}

const cannotCheck = (what: string, obstacle: Obstacle = 'unchecked'): Verdict =>
  asks(obstacle, `Claude Code cannot check ${what} before it runs.`);

function syntaxRisk(line: Line, parts: readonly Step[]): Verdict | undefined {
  if (line.unchecked === undefined) return undefined;
  // Claude Code minds an `&` only once all else has passed, and by then a bare `Bash` rule is out of play.
  const isMindedLast =
    line.constructs.size === 1 && holds(line, 'background') && parts.every(({ decision }) => decision === 'allow');
  const verdict = cannotCheck(line.unchecked, isMindedLast ? 'protected' : 'unchecked');
  return holds(line, 'fault') ? doubted(verdict, 'Its own parser overlooks some faults.') : verdict;
}

const setsVariable = (line: Line): boolean =>
  holds(line, 'for') || line.commands.some((command) => lastingAssignments(command).length > 0);

const hidesReads = (line: Line): boolean => line.pathCheck !== 'all' || holds(line, 'pipe-in-substitution');
