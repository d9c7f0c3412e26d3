// Under `blockReadsOutsideWorkingDirectories` a command asks when it reads outside, and when it might.
import { NAMES_WITHOUT_READING } from '#schemas/catalog/shell/files';
import { INLINE_PROGRAM } from '#schemas/catalog/shell/hazards';
import type { ShellCommand } from '../../syntax/shell';
import type { Policy } from '../compile';
import { blocked } from '../files';
import { isInside, pathRule } from '../places';
import { asks, doubted, type Step, type Verdict } from '../step';
import { pathIn, type Whereabouts } from './directory';
import { checkedWords, nameOf, valuesOf, type Words } from './forms';
import { fileOperands, isFlag } from './operands';
import { isUnderstoodSed } from './read-only';
import { hazardOf } from './syntax';

const SETTING = 'blockReadsOutsideWorkingDirectories';

export const mayReadOutside = (): Verdict =>
  asks('critical', `\`${SETTING}\` is on, and Claude Code cannot tell what this reads.`);

export function confineReads(policy: Policy, command: ShellCommand, where: Whereabouts, isPiped: boolean): Step[] {
  const { readsConfinedTo, host } = policy;
  if (!readsConfinedTo) return [];
  const words = checkedWords(command);
  const locate = (each: Words): string[] => each.map((word) => pathIn(policy, where.cwd, word));
  const known = locate([
    ...fileOperands(command).flatMap(({ word, deniedBy }) => (deniedBy.includes('Read') ? [word] : [])),
    ...command.redirects.flatMap(({ operator, target }) => (operator === '<' ? [target] : [])),
  ]);
  // Any other program is taken to read those of its operands that exist.
  const operands = NAMES_WITHOUT_READING.test(valuesOf(words)) ? [] : words.slice(1).filter((word) => !isFlag(word));
  const paths = new Set([...known, ...locate(operands).filter((path) => host.kindOf(path))]);
  const steps = [...paths].flatMap((subject): Step[] => {
    const denial = known.includes(subject) ? undefined : pathRule(policy, 'deny', 'Read', subject);
    if (denial)
      return [{ kind: 'read', subject, ...doubted(denial, 'Not every program is taken to read its operands.') }];
    const isBeyond = !isInside(policy, subject, readsConfinedTo);
    return isBeyond ? [{ kind: 'read', subject, ...asks('critical', blocked(policy, subject, SETTING)) }] : [];
  });
  const isOpaque = where.guess !== undefined || hazardOf(command) !== undefined || hidesReads(words, isPiped);
  return isOpaque ? [...steps, { kind: 'command', subject: command.text, ...mayReadOutside() }] : steps;
}

function hidesReads(words: Words, isPiped: boolean): boolean {
  const name = nameOf(words);
  const inline = INLINE_PROGRAM.get(name);
  if (inline) return (isPiped && words.length === 1) || words.some(({ value }) => value === inline || value === '-');
  return name === 'xargs' || (name === 'sed' && !isUnderstoodSed(words, false));
}
