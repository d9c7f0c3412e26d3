import { SETTINGS_FILE } from '#schemas/catalog/access';
import { TOOLS } from '#schemas/catalog/tools';
import { code } from '../text/wording';
import { subjectOf, type ToolCall } from './call';
import type { Policy } from './compile';
import {
  editsFreely,
  isClaudesOwn,
  isInside,
  isInstruction,
  locate,
  outside,
  pathRule,
  protection,
  shortPath,
  writesOutside,
} from './places';
import { allowed, asks, byRule, denied, doubted, type Step, type Verdict } from './step';

const OWN_NOTES = "It is among Claude's own notes and records.";

export function fileStep(policy: Policy, call: ToolCall): Step {
  const subject = pathOf(policy, call);
  if ((TOOLS.get(call.tool_name)?.follows ?? call.tool_name) === 'Read')
    return { kind: 'read', subject, ...judgeRead(policy, subject) };
  const verdict = unreadable(policy, call, subject) ?? judgeWrite(policy, subject);
  const approval = verdict.obstacle === 'unapproved' ? approvalByStar(policy, call, subject) : undefined;
  return { kind: 'write', subject, ...(approval ?? verdict) };
}

function approvalByStar(policy: Policy, { tool_name }: ToolCall, path: string): Verdict | undefined {
  const rule = policy.allow.forAnyFile(tool_name);
  if (!rule || !isInside(policy, path)) return undefined;
  const verdict = byRule(rule, shortPath(policy, path));
  return isInside(policy, path, []) ? verdict : doubted(verdict, 'It does not reach every additional directory.');
}

/** The file that a call reads or writes, or the folder that it searches. */
export function pathOf(policy: Policy, call: ToolCall): string {
  const path = locate(policy, subjectOf(call));
  const { pattern } = call.tool_input;
  if (call.tool_name !== 'Glob' || typeof pattern !== 'string') return path;
  const fixed = pattern.split(/[*?[{]/, 1)[0] ?? '';
  return locate(policy, fixed.slice(0, fixed.lastIndexOf('/') + 1), path);
}

function judgeRead(policy: Policy, path: string): Verdict {
  const denial = pathRule(policy, 'deny', 'Read', path);
  if (denial) return denial;
  const isOwn = isClaudesOwn(policy, path, 'read');
  const confined = policy.readsConfinedTo ?? policy.fileToolReadsConfinedTo;
  if (confined && !isOwn && !isInstruction(policy, path) && !isInside(policy, path, confined)) {
    const setting = policy.readsConfinedTo
      ? 'blockReadsOutsideWorkingDirectories'
      : 'blockFileToolReadsOutsideWorkingDirectories';
    return denied(blocked(policy, path, setting));
  }
  const question = pathRule(policy, 'ask', 'Read', path);
  if (question) return question;
  if (isInside(policy, path)) return readsInside(policy, path);
  if (isOwn) return allowed(OWN_NOTES);
  const editing = judgeEditRules(policy, path) ?? pathRule(policy, 'allow', 'Edit', path);
  return pathRule(policy, 'allow', 'Read', path) ?? (editing?.decision === 'allow' ? editing : outside(policy, path));
}

export const readsInside = (policy: Policy, path: string): Verdict =>
  allowed(`${code(shortPath(policy, path))} lies in a working directory, where reading needs no approval.`);

/** Claude may not change what it may not read, unless that is a notebook. */
function unreadable(policy: Policy, { tool_name }: ToolCall, path: string): Verdict | undefined {
  if (tool_name === 'NotebookEdit') return undefined;
  const rule = policy.deny.forTool('Read');
  return rule ? byRule(rule, shortPath(policy, path)) : pathRule(policy, 'deny', 'Read', path);
}

const judgeEditRules = (policy: Policy, path: string): Verdict | undefined =>
  pathRule(policy, 'deny', 'Edit', path) ?? pathRule(policy, 'ask', 'Edit', path) ?? protection(policy, path);

function judgeWrite(policy: Policy, path: string): Verdict {
  const guard = judgeEditRules(policy, path);
  if (guard?.decision === 'deny') return guard;
  if (!guard?.rule && isClaudesOwn(policy, path, 'write')) return allowed(OWN_NOTES);
  const confined = policy.writesConfinedTo;
  if (confined && (!isInside(policy, path, confined) || SETTINGS_FILE.test(path))) {
    return denied(blocked(policy, path, 'blockWritesOutsideWorkingDirectories'));
  }
  if (guard) return guard;
  if (policy.mode === 'plan') return asks('protected', 'In plan mode every edit asks, whatever the allow rules say.');
  return approvalToWrite(policy, path);
}

/** For a path that no deny rule or protection covers. */
export function approvalToWrite(policy: Policy, path: string): Verdict {
  const approval = pathRule(policy, 'allow', 'Edit', path);
  if (approval) return approval;
  if (!isInside(policy, path)) return writesOutside(policy, path);
  return editsFreely(policy)
    ? allowed(`${code(policy.mode)} mode allows edits in the working directories.`)
    : asks('unapproved', `No \`Edit\` rule allows writing ${code(shortPath(policy, path))}.`);
}

export const blocked = (policy: Policy, path: string, setting: string): string =>
  `${code(setting)} puts ${code(shortPath(policy, path))} out of reach.`;
