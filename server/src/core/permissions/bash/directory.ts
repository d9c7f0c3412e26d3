import { plainWord, type ShellCommand, type ShellWord } from '../../syntax/shell';

import type { Policy } from '../compile';
import { isInside, locate } from '../places';
import { checkedWords, nameOf } from './forms';
import { isFlag } from './operands';

/** Where a command runs. */
export interface Whereabouts {
  /** The folder that Claude Code takes it to run in. */
  readonly cwd: string;
  /** Where a `cd` that it does not follow seems to lead. `CDPATH` could send a bare name anywhere. */
  readonly guess?: string;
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
export function whereaboutsOf(policy: Policy, commands: readonly ShellCommand[]): Whereabouts[] {
  const targets = commands.map(cdTarget);
  const isLost = targets.some((target) => target && !isFollowed(policy, target));
  let current = policy.cwd;
  return targets.map((target) => {
    const here = isLost ? { cwd: policy.cwd, guess: current } : { cwd: current };
    if (target) current = pathIn(policy, current, target);
    return here;
  });
}

const isFollowed = (policy: Policy, target: ShellWord): boolean =>
  /^((\.\.?|~|\$HOME|[A-Za-z]:)(\/|$)|\/)/.test(target.value) && isInside(policy, pathIn(policy, policy.cwd, target));
