// The verdicts on a path that the file tools, Bash and PowerShell share.
import { STANDARD_INPUT } from '#schemas/catalog/shell/files';
import type { Behavior } from '../syntax/permission-rule';
import { isWithin } from '../text/paths';
import { code } from '../text/wording';
import type { Policy } from './compile';
import { editsFreely } from './modes';
import { isAmbiguous, isInside, isProtected, shortPath, spellingsOf } from './places';
import { allowed, asks, byRule, type Obstacle, type Verdict } from './step';

export const shownPath = (policy: Policy, path: string): string => code(shortPath(policy, path));

/** A deny or ask rule needs to match either end of a symlink; allow rules need to match both. */
export function pathRule(policy: Policy, behavior: Behavior, tool: 'Read' | 'Edit', path: string): Verdict | undefined {
  const verdicts = spellingsOf(policy, path).map((each) => {
    const rule = policy[behavior].forPath(tool, each);
    return rule && byRule(rule, shortPath(policy, each));
  });
  return behavior === 'allow' && verdicts.includes(undefined) ? undefined : verdicts.find(Boolean);
}

export const protection = (policy: Policy, path: string): Verdict | undefined =>
  isProtected(policy, path)
    ? asks('protected', `${shownPath(policy, path)} is a protected path, which no allow rule opens.`)
    : ambiguity(policy, path, 'protected');

export const ambiguity = (policy: Policy, path: string, obstacle: Obstacle): Verdict | undefined =>
  isAmbiguous(policy, path)
    ? asks(obstacle, `Windows could take ${shownPath(policy, path)} for another file, so it asks on any system.`)
    : undefined;

export const outOfReach = (policy: Policy, path: string, setting: string): string =>
  `${code(setting)} puts ${shownPath(policy, path)} out of reach.`;

export const readsInside = (policy: Policy, path: string): Verdict =>
  allowed(`${shownPath(policy, path)} lies in a working directory, where reading needs no approval.`);

export const leadsOutside = (policy: Policy, path: string, obstacle: Obstacle = 'unapproved'): Verdict =>
  asks(obstacle, `${shownPath(policy, path)} leads outside the working directories, and no rule allows it.`);

/** A write that a symlink leads out of the working directories is guarded like one to a protected path. */
export function writesOutside(policy: Policy, path: string): Verdict {
  const seemsInside = [policy.cwd, ...policy.directories].some((each) => isWithin(each, path));
  return leadsOutside(policy, path, seemsInside ? 'protected' : 'unapproved');
}

/** For a path that no deny rule covers. Unlike the Read tool, a command is judged only by where a symlink leads. */
export function approvalToReadInShell(policy: Policy, path: string): Verdict {
  const target = policy.host.realPath(path);
  if (path === STANDARD_INPUT || isInside(policy, target)) return readsInside(policy, path);
  return pathRule(policy, 'allow', 'Read', target) ?? leadsOutside(policy, path);
}

/** For a path that no deny rule or protection covers. */
export function approvalToWrite(policy: Policy, path: string): Verdict {
  const approval = pathRule(policy, 'allow', 'Edit', path);
  if (approval) return approval;
  if (!isInside(policy, path)) return writesOutside(policy, path);
  return editsFreely(policy)
    ? allowed(`${code(policy.mode)} mode allows edits in the working directories.`)
    : asks('unapproved', `No \`Edit\` rule allows writing ${shownPath(policy, path)}.`);
}
