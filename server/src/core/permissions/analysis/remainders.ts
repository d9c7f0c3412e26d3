// A rule whose every call another rule matches can still count for something. Each phrase here follows "except".
import { isBroadGrant } from '../../effective/modes';
import { isTracked } from '../../effective/repository';
import type { Reach, Start } from './reach';

export const IN_SANDBOX = 'in the sandbox';
const IN_SHELL = 'for the files that shell commands name';
const IN_OTHER_TOOLS = 'for `Write` and the other tools that edit';

/** What is left of a rule under one of a stricter behavior. */
export function leftUnderGuard(narrow: Reach, guard: Reach): string | undefined {
  const isBare = guard.kind === 'tool';
  const isDeny = guard.rule.behavior === 'deny';
  if (narrow.kind === 'path' && isBare && narrow.tool === 'Edit') return IN_OTHER_TOOLS;
  if (narrow.rule.behavior !== 'allow') return undefined;
  if (narrow.kind === 'path') return isBare || !isDeny || guard.tool !== narrow.tool ? IN_SHELL : undefined;
  return narrow.kind === 'domain' && (isBare || !isDeny) ? IN_SANDBOX : undefined;
}

/** What is left of a rule beside a broader one of the same behavior. */
export function leftBeside(narrow: Reach, broad: Reach, start: Start): string | undefined {
  return leftByForm(narrow, broad) ?? leftByPlace(narrow, broad, start);
}

function leftByForm(narrow: Reach, broad: Reach): string | undefined {
  const { behavior } = narrow.rule;
  const isUnderBareTool = broad.kind === 'tool' && narrow.kind !== 'tool';
  if (behavior === 'allow' && isBroadGrant(broad.parsed) && !isBroadGrant(narrow.parsed)) {
    return 'in auto mode, which suspends the broader rule';
  }
  // The sandbox takes its domains from the rules that name one.
  if (narrow.kind === 'domain' && behavior !== 'ask' && broad.kind === 'tool') return IN_SANDBOX;
  if (narrow.kind === 'domain' && behavior !== 'ask' && broad.literals.join('') === '') return IN_SANDBOX;
  if (narrow.tool !== 'Bash' || behavior === 'deny') return undefined;
  if (isUnderBareTool) return behavior === 'allow' ? 'for `Monitor`' : IN_SANDBOX;
  return behavior === 'allow' && narrow.kind === 'prefix' && broad.kind === 'wildcard' ? 'behind `xargs`' : undefined;
}

function leftByPlace(narrow: Reach, broad: Reach, { host }: Start): string | undefined {
  const isSameFile = narrow.rule.file === broad.rule.file;
  if (narrow.anchor !== broad.anchor || (narrow.anchor === 'source' && !isSameFile)) return 'from another folder';
  if (isSameFile) return undefined;
  if (broad.rule.scope === 'managed') return 'under another policy';
  if (broad.rule.scope !== 'user')
    return "where the project's settings do not count, as when Claude Code starts in a subfolder";
  return isTracked(host, narrow.rule.file) ? 'for the others who get this file from git' : undefined;
}
