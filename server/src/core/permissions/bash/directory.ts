// Where each command of a line runs, as far as Claude Code follows `cd`.
import { FOLDER_STACK_COMMANDS, NULL_DEVICE } from '#schemas/catalog/shell/files';
import type { ShellCommand } from '../../syntax/shell';
import { plainWord, type ShellWord } from '../../syntax/shell-word';
import type { Policy } from '../compile';
import { isInside, locate } from '../places';
import { asks, type Verdict } from '../step';
import type { Line } from './line';
import { isReadOnly } from './read-only';
import { hasGlob, isFlag, isUnforeseeable, nameOf, operandsOf, withKnownFolder } from './words';
import { checkedWords, innermost } from './wrappers';

export interface Whereabouts {
  /** The folder that Claude Code takes the command to run in. */
  readonly cwd: string;
  /** Where a `cd` that it does not follow seems to lead. */
  readonly guess?: string;
  /** The folders that the line has been in on the way there. */
  readonly trail?: readonly string[];
  /** Whether it gives up on relative paths. */
  readonly isLost?: boolean;
  /** Whether the command follows a move, such as a first `cd -`, whose end it cannot even guess. */
  readonly isAdrift?: boolean;
}

/** `CDPATH` cannot send such a path elsewhere, as it could a bare name. */
const ANCHORED = /^((\.\.?|~|\$HOME|[A-Za-z]:)(\/|$)|\/)/;
/** An earlier folder, or the home of another user. */
const NAMED_BY_THE_SHELL = /^(-$|\+\d|~[^/])/;

/** Each path is tried from every folder of the trail, so its length needs a bound. */
const LONGEST_TRAIL = 8;

export const pathIn = (policy: Policy, cwd: string, word: ShellWord): string =>
  locate(policy, withKnownFolder(word), cwd);

export function cdTarget(command: ShellCommand): ShellWord | undefined {
  const words = checkedWords(command);
  return nameOf(words) === 'cd' ? (operandsOf(words)[0] ?? plainWord('~')) : undefined;
}

/** Where `cd`, `pushd` or `popd` goes. */
function destinationOf(command: ShellCommand): ShellWord | undefined {
  const words = checkedWords(command);
  return FOLDER_STACK_COMMANDS.has(nameOf(words)) ? (operandsOf(words)[0] ?? plainWord('-')) : cdTarget(command);
}

/** `cd` to the starting folder by its full name, which Claude Code leaves out of the line. */
export function isIdleCd(policy: Policy, command: ShellCommand): boolean {
  const target = cdTarget(command)?.value;
  return target !== undefined && !/^~|\/$/.test(target) && locate(policy, target, '/.') === policy.cwd;
}

/** For each command, in order. Empty when the line is too obscure for Claude Code to look. */
export function whereaboutsOf(policy: Policy, line: Line): Whereabouts[] {
  if (line.pathCheck === 'none') return [];
  const moves = line.commands.map((command, index) =>
    isIdleCd(policy, command) && (!line.isPiped || line.operators[index] === '&&') ? undefined : destinationOf(command),
  );
  const count = moves.filter(Boolean).length;
  if (count === 0) return moves.map(() => ({ cwd: policy.cwd }));
  const grasp = count === 1 && moves[0] ? graspOfLeadingMove(policy, line) : 'lost';
  let [guess, isAdrift] = [policy.cwd, false];
  let trail: readonly string[] = [];
  return moves.map((move) => {
    const here =
      grasp === 'followed' ? { cwd: guess } : { cwd: policy.cwd, guess, trail, isLost: grasp === 'lost', isAdrift };
    if (move) {
      const back = move.value === '-' ? trail.at(-1) : undefined;
      isAdrift ||= back === undefined && isUnguessable(move);
      [guess, trail] = [back ?? pathIn(policy, guess, move), [...trail.slice(-LONGEST_TRAIL), guess]];
    }
    return here;
  });
}

const isUnguessable = (move: ShellWord): boolean =>
  move.hasGlob || isUnforeseeable(move) || NAMED_BY_THE_SHELL.test(move.value);

/** Claude Code follows a leading `cd` through a chain of `&&`. In another line that only reads, it checks both folders. */
function graspOfLeadingMove(policy: Policy, { commands, operators }: Line): 'followed' | 'either' | 'lost' {
  const [first] = commands;
  const target = first && cdTarget(first);
  if (!target || !ANCHORED.test(target.value) || isUnguessable(target) || first.words.some(isFlag)) return 'lost';
  const folder = pathIn(policy, policy.cwd, target);
  if (!isInside(policy, folder)) return 'lost';
  const redirects = commands.flatMap((command) => command.redirects);
  const joinsStreams = redirects.some(({ operator }) => operator.includes('&'));
  if (!joinsStreams && operators.every((operator) => operator === '&&')) return 'followed';
  const onlyReads =
    commands.every(({ words }) => isReadOnly(words) && !hasGlob(words)) &&
    redirects.every((each) => !each.operator.endsWith('>') || each.target.value === NULL_DEVICE);
  return onlyReads && policy.host.kindOf(folder) === 'directory' ? 'either' : 'lost';
}

/** Why a line asks for the way in which it changes folder, whatever files it names. */
export function directoryRisk(policy: Policy, { commands }: Line): Verdict | undefined {
  if (commands.some((command) => cdTarget(command) && operandsOf(checkedWords(command)).length > 1)) {
    return asks('unchecked', 'Claude Code cannot check a `cd` with several arguments before it runs.');
  }
  const [move, another] = commands.flatMap((each) => (isIdleCd(policy, each) ? [] : (destinationOf(each) ?? [])));
  if (another) return asks('unchecked', 'Claude Code does not follow more than one `cd` in a line.');
  const leaves = move && (move.value.includes('..') || pathIn(policy, policy.cwd, move) !== policy.cwd);
  return leaves && commands.some(({ words }) => nameOf(innermost(words)) === 'git')
    ? asks('unchecked', '`git` in another folder could run the hooks of a repository there.')
    : undefined;
}
