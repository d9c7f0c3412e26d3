// The files that a shell command names. Read and Edit deny rules reach them; ask rules do not.
import { NULL_DEVICE } from '#schemas/catalog/shell/files';
import type { ShellCommand, ShellRedirect } from '../../syntax/shell';
import { dirname, isAbsolute, resolve } from '../../text/paths';
import { code } from '../../text/wording';
import { approvalToReadInShell, approvalToWrite, pathRule, protection, shownPath, writesOutside } from '../access';
import type { Policy } from '../compile';
import { isInside } from '../places';
import { allowed, asks, type Step, type Verdict } from '../step';
import { cdTarget, pathIn, type Whereabouts } from './directory';
import type { Line } from './line';
import { fileOperands, useOf, type FileUse } from './operands';
import { isComputed, isUnforeseeable } from './words';

const GLOB = /[*?]|\[[^[\]]*\]/;
/** `..` after a folder, which a symlink could send anywhere. */
const CLIMBS_BACK = /(^|\/)(?!\.\.?\/)[^/]+\/\.\.(\/|$)/;
const FOLLOWED_CD = 'It follows only a leading `cd ./name` or `cd /path`, through `&&`.';

export const guardsReads = (policy: Policy): boolean =>
  policy.deny.mentions('Read') || policy.readsConfinedTo !== undefined;

export function pathSteps(policy: Policy, { pathCheck }: Line, command: ShellCommand, where: Whereabouts): Step[] {
  if (pathCheck === 'none') return [];
  const target = cdTarget(command);
  const steps = [
    ...(target ? [pathStep(policy, useOf(target, 'read'), { cwd: where.guess ?? where.cwd })] : []),
    ...fileUses(command).map((use) => pathStep(policy, use, where)),
  ];
  return steps.filter(({ decision }) => pathCheck === 'all' || decision === 'deny');
}

export const fileUses = (command: ShellCommand): FileUse[] => [
  ...fileOperands(command),
  ...command.redirects.flatMap(redirectUse),
];

function redirectUse({ operator, target }: ShellRedirect): FileUse[] {
  const isDescriptor = operator.endsWith('&') && /^(\d+|-)$/.test(target.value);
  if (operator.startsWith('<<') || isDescriptor || target.value === NULL_DEVICE) return [];
  return [{ ...useOf(target, operator === '<' ? 'read' : 'write'), isRedirect: true }];
}

function pathStep(policy: Policy, use: FileUse, where: Whereabouts): Step {
  const path = pathIn(policy, where.cwd, use.word);
  const likely = where.guess === undefined ? path : pathIn(policy, where.guess, use.word);
  const earlier = (where.trail ?? []).map((folder) => pathIn(policy, folder, use.word));
  const verdict =
    [...new Set([likely, path, ...earlier])].map((each) => denial(policy, use, each)).find(Boolean) ??
    (where.isAdrift ? denialFromAnywhere(policy, use) : undefined) ??
    protectedWrite(policy, use, path, where) ??
    obscureName(use) ??
    obscureFolder(policy, use, where) ??
    approval(policy, use, path);
  return { kind: use.writes ? 'write' : 'read', subject: likely, ...verdict };
}

/**
 * Globs are not expanded: only the folder before the first one is tried. `Edit` rules miss an operand with a glob or an
 * unknown part, and all rules miss a redirection with an unknown part.
 */
function denial(policy: Policy, use: FileUse, path: string): Verdict | undefined {
  const { word, deniedBy, isRedirect, receives = [] } = use;
  if (isRedirect && isUnforeseeable(word)) return undefined;
  const isPattern = GLOB.test(word.value);
  const fixed = isPattern ? dirname(path.split(GLOB, 1)[0] ?? path) : path;
  const paths = [fixed, ...receives.filter((name) => !GLOB.test(name)).map((name) => resolve(fixed, name))];
  return deniedBy
    .filter((tool) => tool === 'Read' || isRedirect || !(isPattern || isUnforeseeable(word)))
    .flatMap((tool) => paths.map((each) => pathRule(policy, 'deny', tool, each)))
    .find(Boolean);
}

/** In an unknown folder, a relative path is tried from each folder that a `Read` rule names. */
function denialFromAnywhere(policy: Policy, { word, deniedBy }: FileUse): Verdict | undefined {
  const relative = word.value.replace(/^(\.\.?(\/|$))+/, '');
  if (!deniedBy.includes('Read') || relative === '' || isAbsolute(relative) || /^[~$]/.test(relative)) return undefined;
  return policy.deny
    .foldersNamed('Read')
    .map((folder) => pathRule(policy, 'deny', 'Read', resolve(folder, relative)))
    .find(Boolean);
}

/** A protected path counts where it is spelled out, even through `~` or `..`. */
function protectedWrite(policy: Policy, use: FileUse, path: string, where: Whereabouts): Verdict | undefined {
  const { word, writes, muddledBy } = use;
  const isSpelledOut = !muddledBy && !where.isLost && !seemsComputed(use) && !GLOB.test(word.value);
  return writes && isSpelledOut ? protection(policy, path) : undefined;
}

/** A redirection or a path to write may expand only `$HOME`, and no path may look as if it expanded when it does not. */
const seemsComputed = ({ word, writes, isRedirect }: FileUse): boolean =>
  word.expansions.length > 0 ? (writes || isRedirect === true) && isComputed(word) : /[$`]|^=/.test(word.value);

function obscureName(use: FileUse): Verdict | undefined {
  const { word, writes, isRedirect, muddledBy } = use;
  if (muddledBy)
    return asks('unchecked', `With a flag, Claude Code cannot tell which files ${code(muddledBy)} changes.`);
  const isPattern = ((writes || isRedirect) && GLOB.test(word.value)) || (writes && /[{}]/.test(word.value));
  const hasOddTilde = (isRedirect && writes ? /^~/ : /^~[^/]/).test(word.value);
  return seemsComputed(use) || isPattern || hasOddTilde || CLIMBS_BACK.test(word.value)
    ? asks('unchecked', `Claude Code cannot tell which file ${code(word.text)} is before the command runs.`)
    : undefined;
}

function obscureFolder(policy: Policy, { word, writes, isRedirect }: FileUse, where: Whereabouts): Verdict | undefined {
  const matters = writes || (!isAbsolute(word.value) && (isRedirect || guardsReads(policy)));
  if (!where.isLost || !matters) return undefined;
  return asks('unchecked', `After this \`cd\`, Claude Code cannot tell where ${code(word.text)} lies. ${FOLLOWED_CD}`);
}

function approval(policy: Policy, { writes, isRedirect }: FileUse, path: string): Verdict {
  if (!writes) return approvalToReadInShell(policy, path);
  if (isRedirect) return approvalToWrite(policy, path);
  return isInside(policy, path)
    ? allowed(`${shownPath(policy, path)} lies in a working directory.`)
    : (pathRule(policy, 'allow', 'Edit', path) ?? writesOutside(policy, path));
}
