import { NULL_DEVICE } from '#schemas/catalog/shell/files';
import { plainWord, type ShellCommand, type ShellLine, type ShellWord } from '../../syntax/shell';

import type { Policy } from '../compile';
import { isInside, locate } from '../places';
import { checkedWords, nameOf } from './forms';
import { isFlag } from './operands';
import { readOnliness } from './read-only';
import { operatorsOf } from './syntax';

type Grasp = 'followed' | 'either' | 'lost';

/** Where a command runs. */
export interface Whereabouts {
  /** The folder that Claude Code takes it to run in. */
  readonly cwd: string;
  /** Where a `cd` that it does not follow seems to lead. */
  readonly guess?: string;
  /** Whether it gives up on relative paths. */
  readonly isLost?: boolean;
}

export function cdTarget(command: ShellCommand): ShellWord | undefined {
  const words = checkedWords(command);
  return nameOf(words) === 'cd' ? (words.slice(1).find((word) => !isFlag(word)) ?? plainWord('~')) : undefined;
}

/** `cd` to the starting folder by its full name, which Claude Code leaves out of the line. */
export function isIdleCd(policy: Policy, command: ShellCommand): boolean {
  const target = cdTarget(command)?.value;
  return (
    target !== undefined &&
    !target.endsWith('/') &&
    locate(policy, target, '/.') === policy.cwd &&
    !target.startsWith('~')
  );
}

/** A word as a path, with the two variables whose values are known. */
export function pathIn(policy: Policy, cwd: string, { value, expansions }: ShellWord): string {
  const known = expansions.length > 0 ? value.replace(/^\$HOME\b/, '~').replace(/^\$PWD\b/, '.') : value;
  return locate(policy, known, cwd);
}

/** For each command, in order. */
export function whereaboutsOf(policy: Policy, line: ShellLine): Whereabouts[] {
  const operators = operatorsOf(line);
  const isPiped = operators.includes('|');
  const targets = line.commands.map((command, index) =>
    isIdleCd(policy, command) && (!isPiped || operators[index] === '&&') ? undefined : cdTarget(command),
  );
  const grasp = targets.some(Boolean) ? graspOf(policy, line, targets) : 'followed';
  let current = policy.cwd;
  return targets.map((target) => {
    const here =
      grasp === 'followed' ? { cwd: current } : { cwd: policy.cwd, guess: current, isLost: grasp === 'lost' };
    if (target) current = pathIn(policy, current, target);
    return here;
  });
}

/**
 * Claude Code follows one leading `cd` through a chain of `&&`. In another line that only reads, it checks from both
 * folders. A bare name it never follows, since `CDPATH` could send that anywhere.
 */
function graspOf(policy: Policy, line: ShellLine, [first, ...later]: readonly (ShellWord | undefined)[]): Grasp {
  if (!first || later.some(Boolean) || !/^((\.\.?|~|\$HOME|[A-Za-z]:)(\/|$)|\/)/.test(first.value)) return 'lost';
  const folder = pathIn(policy, policy.cwd, first);
  if (!isInside(policy, folder)) return 'lost';
  const joinsStreams = line.commands.some(({ redirects }) => redirects.some(({ operator }) => operator.includes('&')));
  if (!joinsStreams && operatorsOf(line).every((operator) => operator === '&&')) return 'followed';
  const onlyReads = line.commands.every(
    ({ words, redirects }) =>
      readOnliness(words) === true &&
      !redirects.some(({ operator, target }) => operator.endsWith('>') && target.value !== NULL_DEVICE),
  );
  return onlyReads && policy.host.kindOf(folder) === 'directory' ? 'either' : 'lost';
}
