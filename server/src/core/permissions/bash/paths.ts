// The files that a shell command names. Read and Edit deny rules reach them; ask rules do not.
import { FILE_COMMANDS, NULL_DEVICE, STANDARD_INPUT } from '#schemas/catalog/shell/files';
import type { ShellCommand, ShellRedirect, ShellWord } from '../../syntax/shell';
import { dirname, isAbsolute } from '../../text/paths';
import { code } from '../../text/wording';
import type { Policy } from '../compile';
import { approvalToWrite, readsInside } from '../files';
import { isInside, outside, pathRule, protection, shortPath } from '../places';
import { allowed, asks, type Step, type Verdict } from '../step';
import { cdTarget, pathIn, type Whereabouts } from './directory';
import { checkedWords, nameOf } from './forms';
import { fileOperands, isFlag, type FileOperand } from './operands';

interface Use extends FileOperand {
  readonly redirected?: true;
  /** The command whose flags may change what its operands mean. */
  readonly muddledBy?: string;
}

const GLOB = /[*?[]/;
/** `..` after a folder, which a symlink could send anywhere. */
const CLIMBS_BACK = /(^|\/)(?!\.\.?\/)[^/]+\/\.\.(\/|$)/;

export function pathSteps(policy: Policy, command: ShellCommand, where: Whereabouts): Step[] {
  const words = checkedWords(command);
  const target = cdTarget(command);
  const { flagless } = FILE_COMMANDS.get(nameOf(words)) ?? {};
  const muddledBy = flagless && words.some(isFlag) ? nameOf(words) : undefined;
  // Only in a plain `cp a b` does Claude Code tell the source from the target.
  const writesAll = flagless && (muddledBy !== undefined || words !== command.words || command.assignments.length > 0);
  const uses: Use[] = [
    ...fileOperands(words).map((operand) => ({ ...operand, writes: operand.writes || writesAll === true, muddledBy })),
    ...command.redirects.flatMap(redirectUse),
  ];
  return [
    ...(target ? [pathStep(policy, reading(target), { cwd: where.guess ?? where.cwd })] : []),
    ...uses.map((use) => pathStep(policy, use, where)),
  ];
}

const reading = (word: ShellWord): Use => ({ word, reads: true, writes: false, guarded: false });

function redirectUse({ operator, target }: ShellRedirect): Use[] {
  const isDescriptor = operator.endsWith('&') && /^(\d+|-)$/.test(target.value);
  if (operator.startsWith('<<') || isDescriptor || target.value === NULL_DEVICE) return [];
  const writes = operator !== '<';
  return [{ word: target, reads: !writes, writes, guarded: writes, redirected: true }];
}

export const guardsReads = (policy: Policy): boolean =>
  policy.deny.mentions('Read') || policy.readsConfinedTo !== undefined;

function pathStep(policy: Policy, use: Use, where: Whereabouts): Step {
  const path = pathIn(policy, where.cwd, use.word);
  const likely = where.guess === undefined ? path : pathIn(policy, where.guess, use.word);
  const doubt = obscurity(policy, use, where);
  const verdict =
    denial(policy, use, likely) ??
    denial(policy, use, path) ??
    (doubt === undefined ? approval(policy, use, path) : asks('unchecked', doubt));
  return { kind: use.writes ? 'write' : 'read', subject: likely, ...verdict };
}

/** Globs are not expanded: only the folder before the first one is tried, and not even that for a command's output. */
function denial(policy: Policy, { word, reads, writes, redirected }: Use, path: string): Verdict | undefined {
  const isPattern = GLOB.test(word.value);
  const fixed = isPattern ? dirname(path.split(GLOB, 1)[0] ?? path) : path;
  return (
    (reads ? pathRule(policy, 'deny', 'Read', fixed) : undefined) ??
    (writes && (redirected || !isPattern) ? pathRule(policy, 'deny', 'Edit', fixed) : undefined)
  );
}

/** Why Claude Code cannot tell which file is meant, if it cannot. */
function obscurity(policy: Policy, use: Use, where: Whereabouts): string | undefined {
  const { word, guarded, redirected, muddledBy } = use;
  const { value, expansions } = word;
  if (muddledBy) return `With a flag, Claude Code cannot tell which files ${code(muddledBy)} changes.`;
  const isComputed =
    expansions.length > 0 ? guarded && expansions.some(({ text }) => text !== '$HOME') : /[$`]|^=/.test(value);
  const isPattern = (guarded || redirected) && GLOB.test(value);
  const isTilde = value.startsWith('~') && ((redirected && guarded) || !/^~(\/|$)/.test(value));
  if (isComputed || isPattern || isTilde || CLIMBS_BACK.test(value)) {
    return `Claude Code cannot tell which file ${code(word.text)} is before the command runs.`;
  }
  const isLost = where.isLost && (guarded || (!isAbsolute(value) && (redirected || guardsReads(policy))));
  return isLost
    ? `After this \`cd\`, Claude Code cannot tell where ${code(word.text)} lies. It follows only a leading \`cd ./name\` or \`cd /path\`, through \`&&\`.`
    : undefined;
}

function approval(policy: Policy, { writes, guarded, redirected }: Use, path: string): Verdict {
  const guard = guarded && protection(policy, path);
  if (guard) return guard;
  if (writes && redirected) return approvalToWrite(policy, path);
  if (!isInside(policy, path) && (writes || path !== STANDARD_INPUT)) {
    return pathRule(policy, 'allow', writes ? 'Edit' : 'Read', path) ?? outside(policy, path);
  }
  return writes ? allowed(`${code(shortPath(policy, path))} lies in a working directory.`) : readsInside(policy, path);
}
