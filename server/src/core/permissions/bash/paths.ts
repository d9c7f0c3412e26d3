// The files that a shell command names. Read and Edit deny rules reach them; ask rules do not.
import { NULL_DEVICE, STANDARD_INPUT } from '#schemas/catalog/shell/files';
import type { ShellCommand, ShellRedirect } from '../../syntax/shell';
import { dirname, isAbsolute, resolve } from '../../text/paths';
import { code } from '../../text/wording';
import type { Policy } from '../compile';
import { approvalToWrite, readsInside } from '../files';
import { isInside, outside, pathRule, protection, shortPath, writesOutside } from '../places';
import { allowed, asks, type Step, type Verdict } from '../step';
import { cdTarget, pathIn, type Whereabouts } from './directory';
import { fileOperands, type FileOperand } from './operands';

interface Use extends FileOperand {
  readonly redirected?: true;
}

const GLOB = /[*?[]/;
/** `..` after a folder, which a symlink could send anywhere. */
const CLIMBS_BACK = /(^|\/)(?!\.\.?\/)[^/]+\/\.\.(\/|$)/;

export function pathSteps(policy: Policy, command: ShellCommand, where: Whereabouts): Step[] {
  const word = cdTarget(command);
  const uses = [...fileOperands(command), ...command.redirects.flatMap(redirectUse)];
  return [
    ...(word ? [pathStep(policy, { word, deniedBy: ['Read'], writes: false }, { cwd: where.guess ?? where.cwd })] : []),
    ...uses.map((use) => pathStep(policy, use, where)),
  ];
}

function redirectUse({ operator, target }: ShellRedirect): Use[] {
  const isDescriptor = operator.endsWith('&') && /^(\d+|-)$/.test(target.value);
  if (operator.startsWith('<<') || isDescriptor || target.value === NULL_DEVICE) return [];
  const writes = operator !== '<';
  return [{ word: target, deniedBy: [writes ? 'Edit' : 'Read'], writes, redirected: true }];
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
    protectedWrite(policy, use, path, where) ??
    (doubt === undefined ? approval(policy, use, path) : asks('unchecked', doubt));
  return { kind: use.writes ? 'write' : 'read', subject: likely, ...verdict };
}

/** Globs are not expanded: only the folder before the first one is tried, and not even that for a command's output. */
function denial(policy: Policy, { word, deniedBy, redirected, receives = [] }: Use, path: string): Verdict | undefined {
  const isPattern = GLOB.test(word.value);
  const fixed = isPattern ? dirname(path.split(GLOB, 1)[0] ?? path) : path;
  const paths = [fixed, ...receives.filter((name) => !GLOB.test(name)).map((name) => resolve(fixed, name))];
  return deniedBy
    .filter((tool) => tool === 'Read' || redirected || !isPattern)
    .flatMap((tool) => paths.map((each) => pathRule(policy, 'deny', tool, each)))
    .find(Boolean);
}

/** A protected path counts where it is spelled out, even through `~` or `..`. */
function protectedWrite(policy: Policy, use: Use, path: string, where: Whereabouts): Verdict | undefined {
  const { word, writes, muddledBy } = use;
  const isSpelledOut = !muddledBy && !where.isLost && !isComputed(use) && !GLOB.test(word.value);
  return writes && isSpelledOut ? protection(policy, path) : undefined;
}

const isComputed = ({ word: { value, expansions }, writes }: Use): boolean =>
  expansions.length > 0 ? writes && expansions.some(({ text }) => text !== '$HOME') : /[$`]|^=/.test(value);

/** Why Claude Code cannot tell which file is meant, if it cannot. */
function obscurity(policy: Policy, use: Use, where: Whereabouts): string | undefined {
  const { word, writes, redirected, muddledBy } = use;
  const { value } = word;
  if (muddledBy) return `With a flag, Claude Code cannot tell which files ${code(muddledBy)} changes.`;
  const isPattern = (writes || redirected) && GLOB.test(value);
  const isTilde = value.startsWith('~') && ((redirected && writes) || !/^~(\/|$)/.test(value));
  if (isComputed(use) || isPattern || isTilde || CLIMBS_BACK.test(value)) {
    return `Claude Code cannot tell which file ${code(word.text)} is before the command runs.`;
  }
  const isLost = where.isLost && (writes || (!isAbsolute(value) && (redirected || guardsReads(policy))));
  return isLost
    ? `After this \`cd\`, Claude Code cannot tell where ${code(word.text)} lies. It follows only a leading \`cd ./name\` or \`cd /path\`, through \`&&\`.`
    : undefined;
}

function approval(policy: Policy, { writes, redirected }: Use, path: string): Verdict {
  if (!writes) return approvalToRead(policy, path);
  if (redirected) return approvalToWrite(policy, path);
  return isInside(policy, path)
    ? allowed(`${code(shortPath(policy, path))} lies in a working directory.`)
    : (pathRule(policy, 'allow', 'Edit', path) ?? writesOutside(policy, path));
}

/** Unlike the Read tool, a command is judged only by where a symlink leads. */
function approvalToRead(policy: Policy, path: string): Verdict {
  const target = policy.host.realPath(path);
  if (path === STANDARD_INPUT || isInside(policy, target)) return readsInside(policy, path);
  return pathRule(policy, 'allow', 'Read', target) ?? outside(policy, path);
}
