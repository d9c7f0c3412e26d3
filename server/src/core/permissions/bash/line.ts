import { LONGEST_LINE } from '#schemas/catalog/shell/hazards';
import { parseShell, type ShellCommand, type ShellLine, type ShellWord } from '../../syntax/shell';
import { code } from '../../text/wording';
import type { Policy } from '../compile';
import { isExact } from '../matchers/command';
import { isInside } from '../places';
import { allowed, asks, byRule, doubted, lift, type Step, type Verdict } from '../step';
import { approvalOf, guardOf } from './command';
import { confineReads, mayReadOutside } from './confinement';
import { cdTarget, isIdleCd, pathIn, whereaboutsOf, type Whereabouts } from './directory';
import { allowedForms, checkedWords, innermost, nameOf } from './forms';
import { pathSteps } from './paths';

import { criticalRemoval } from './removal';
import { isPlain, operatorsOf, runtimeVariables, uncheckedConstruct, uncheckedWord } from './syntax';

interface Context {
  readonly isPlain: boolean;
  readonly isPiped: boolean;
  /** The word of each command that cannot be worked out. */
  readonly unknown: ReadonlyMap<ShellCommand, ShellWord | undefined>;
  /** How far paths are checked. Syntax that Claude Code cannot follow hides them from it. */
  readonly paths: 'all' | 'denied' | 'none';
}

const FIRST_COMMAND = 'That asks until the session has run its first shell command.';

/** A step for each command and path in a Bash line, and for what the line as a whole runs into. */
export function bashSteps(policy: Policy, text: string): Step[] {
  const line = parseShell(text);
  const context = contextOf(line);
  const places = context.paths === 'none' ? [] : whereaboutsOf(policy, line);
  const parts = line.commands.flatMap((command, index) =>
    commandSteps(policy, command, places[index] ?? policy, context),
  );
  const whole = (verdict: Verdict | undefined): Step[] =>
    verdict ? [{ kind: 'line', subject: text.trim(), ...verdict }] : [];
  const steps = [
    ...whole(lineGuard(policy, line)),
    ...applyExactRule(policy, line, [...whole(syntaxRisk(line, parts)), ...parts]),
    ...whole(directoryRisk(policy, line.commands)),
    ...whole(setsVariable(line) ? doubted(allowed('It sets a variable.'), FIRST_COMMAND) : undefined),
  ];
  if (policy.readsConfinedTo && context.paths !== 'all') return [...steps, ...whole(mayReadOutside())];
  return steps.length > 0 ? steps : whole(allowed('It runs no command.'));
}

function contextOf(line: ShellLine): Context {
  const variables = runtimeVariables(line);
  const unknown = new Map(line.commands.map((command) => [command, uncheckedWord(command, variables)]));
  const constructs = [...line.constructs].filter((each) => each !== 'for' && each !== 'background');
  const isOpaque =
    line.text.length > LONGEST_LINE ||
    [...unknown.values()].some(Boolean) ||
    constructs.some((each) => each !== 'group');
  return {
    isPlain: isPlain(line),
    isPiped: operatorsOf(line).includes('|'),
    unknown,
    paths: isOpaque ? 'none' : constructs.length > 0 ? 'denied' : 'all',
  };
}

const unchecked = (what: string): Verdict => asks('unchecked', `Claude Code cannot check ${what} before it runs.`);

function syntaxRisk(line: ShellLine, parts: readonly Step[]): Verdict | undefined {
  const construct = uncheckedConstruct(line);
  if (construct === undefined) return undefined;
  // Claude Code minds an `&` only once all else has passed, and by then a bare `Bash` rule is out of play.
  const isSticky =
    line.constructs.size === 1 &&
    line.constructs.has('background') &&
    parts.every(({ decision }) => decision === 'allow');
  return { ...unchecked(construct), ...(isSticky && { obstacle: 'protected' }) };
}

const setsVariable = ({ constructs, commands }: ShellLine): boolean =>
  constructs.has('for') || commands.some(({ assignments, words }) => assignments.length > 0 && words.length === 0);

function commandSteps(policy: Policy, command: ShellCommand, where: Whereabouts, context: Context): Step[] {
  const own = (verdict: Verdict): Step => ({ kind: 'command', subject: command.text, ...verdict });
  const guard = guardOf(policy, command);
  if (!guard && isIdleCd(policy, command)) return [own(allowed('It changes to the folder that it is already in.'))];
  const unknown = context.unknown.get(command);
  const isBare = command.words.length === 0 && command.redirects.length === 0;
  const verdict =
    guard ??
    criticalRemoval(policy, command, where) ??
    (unknown && unchecked(code(unknown.text))) ??
    (isBare ? undefined : approvalOf(policy, command, context.isPlain));
  const paths = (context.paths === 'none' ? [] : pathSteps(policy, command, where)).filter(
    ({ decision }) => context.paths === 'all' || decision === 'deny',
  );
  return [...(verdict ? [own(verdict)] : []), ...paths, ...confineReads(policy, command, where, context.isPiped)];
}

/** The commands of a chain or a pipeline joined up again, without comments and redirections. */
function rejoined(line: ShellLine): string | undefined {
  const operators = operatorsOf(line);
  if (
    line.constructs.has('group') ||
    operators.length === 0 ||
    !operators.every((text) => /^(&&|\|\||;|\|)$/.test(text))
  )
    return undefined;
  return line.commands
    .filter(({ within }) => !within)
    .map(({ text }, index) => [text, operators[index]].join(operators[index] === ';' ? '' : ' '))
    .join(' ')
    .trim();
}

/** Deny rules also try the whole line, and so do ask rules in a pipeline. */
function lineGuard(policy: Policy, line: ShellLine): Verdict | undefined {
  const joined = rejoined(line);
  if (joined === undefined) return undefined;
  const rule =
    policy.deny.forCommand('Bash', joined) ??
    (operatorsOf(line).includes('|') ? policy.ask.forCommand('Bash', joined) : undefined);
  return rule && byRule(rule, joined);
}

/** A rule that spells out the whole line approves more than its commands' own rules could. */
function applyExactRule(policy: Policy, line: ShellLine, steps: Step[]): Step[] {
  const text = line.text.trim();
  const rule = [text, ...chainForms(line)].map((form) => policy.allow.forCommand('Bash', form, isExact)).find(Boolean);
  const isSplit = operatorsOf(line).includes('|');
  if (!rule || isSplit || line.constructs.has('group') || line.constructs.has('background')) return steps;
  const isCompound = line.commands.length > 1;
  return steps.flatMap((step) => {
    const isPassedOver =
      isCompound && (step.kind === 'read' || (step.obstacle === 'unapproved' && isInside(policy, step.subject)));
    const isAboutFiles = (step.kind === 'write' || step.kind === 'read') && !isPassedOver;
    return isAboutFiles ? [step] : lift([step], ['unapproved', 'unchecked', 'hazard'], byRule(rule, text));
  });
}

/** A chain of `&&` and `||` as an exact rule sees it. Only its first command is seen past wrappers. */
function chainForms(line: ShellLine): string[] {
  const [first] = line.commands;
  const joined = operatorsOf(line).includes(';') ? undefined : rejoined(line);
  if (!first || !joined) return [];
  return allowedForms(first).flatMap(({ text, only }) => (only ? [] : text + joined.slice(first.text.length)));
}

function directoryRisk(policy: Policy, commands: readonly ShellCommand[]): Verdict | undefined {
  const targets = commands.flatMap((command) => (isIdleCd(policy, command) ? [] : (cdTarget(command) ?? [])));
  const [target] = targets;
  if (commands.some((command) => cdTarget(command) && checkedWords(command).length > 2))
    return unchecked('a `cd` with several arguments');
  if (targets.length > 1) return asks('unchecked', 'Claude Code does not follow more than one `cd` in a line.');
  const moves = target && (target.value.includes('..') || pathIn(policy, policy.cwd, target) !== policy.cwd);
  return moves && commands.some(({ words }) => nameOf(innermost(words, () => true)) === 'git')
    ? asks('unchecked', '`git` in another folder could run the hooks of a repository there.')
    : undefined;
}
