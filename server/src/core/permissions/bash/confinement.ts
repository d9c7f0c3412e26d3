// Under `blockReadsOutsideWorkingDirectories` a command asks when it reads outside, and when it might.
import { NAMES_WITHOUT_READING } from '#schemas/catalog/shell/files';
import { INLINE_PROGRAM } from '#schemas/catalog/shell/hazards';
import type { ShellCommand } from '../../syntax/shell';
import { outOfReach, pathRule } from '../access';
import type { Policy } from '../compile';
import { isInside } from '../places';
import { asks, doubted, type Step, type Verdict } from '../step';
import { pathIn, type Whereabouts } from './directory';
import { effectOfSed } from './edits';
import { isSafeAssignment } from './forms';
import { hazardOf } from './hazards';
import type { Line } from './line';
import { fileUses } from './paths';
import { nameOf, operandsOf, valuesOf } from './words';
import { checkedWords } from './wrappers';

const SETTING = 'blockReadsOutsideWorkingDirectories';

export const MAY_READ_OUTSIDE = asks('critical', `\`${SETTING}\` is on, and Claude Code cannot tell what this reads.`);

export function confinementSteps(policy: Policy, line: Line, command: ShellCommand, where: Whereabouts): Step[] {
  if (!policy.readsConfinedTo) return [];
  const reads = fileUses(command).filter(({ deniedBy }) => deniedBy.includes('Read'));
  const known = new Set(reads.map(({ word }) => pathIn(policy, where.cwd, word)));
  const steps = [...new Set([...known, ...presumedReads(policy, command, where)])].flatMap((subject): Step[] => {
    const verdict = (known.has(subject) ? undefined : presumedDenial(policy, subject)) ?? beyondReach(policy, subject);
    return verdict ? [{ kind: 'read', subject, ...verdict }] : [];
  });
  const isObscure = where.guess !== undefined || hidesReads(command, line.isPiped);
  return isObscure ? [...steps, { kind: 'command', subject: command.text, ...MAY_READ_OUTSIDE }] : steps;
}

/** Any program is taken to read those of its operands that exist. */
function presumedReads(policy: Policy, command: ShellCommand, { cwd }: Whereabouts): string[] {
  const words = checkedWords(command);
  const operands = NAMES_WITHOUT_READING.test(valuesOf(words)) ? [] : operandsOf(words);
  return operands.map((word) => pathIn(policy, cwd, word)).filter((path) => policy.host.kindOf(path));
}

function presumedDenial(policy: Policy, path: string): Verdict | undefined {
  const denial = pathRule(policy, 'deny', 'Read', path);
  return denial && doubted(denial, 'Not every program is taken to read its operands.');
}

const beyondReach = (policy: Policy, path: string): Verdict | undefined =>
  isInside(policy, path, policy.readsConfinedTo) ? undefined : asks('critical', outOfReach(policy, path, SETTING));

function hidesReads(command: ShellCommand, isPiped: boolean): boolean {
  const words = checkedWords(command);
  const name = nameOf(words);
  if (hazardOf(command) || (words.length > 0 && !command.assignments.every(isSafeAssignment))) return true;
  const inline = INLINE_PROGRAM.get(name);
  if (inline) return (isPiped && words.length === 1) || words.some(({ value }) => value === inline || value === '-');
  return name === 'xargs' || (name === 'sed' && effectOfSed(words) !== 'reads');
}
