// The file tools: Read, Edit, Write and those that follow their rules.
import { SETTINGS_FILE } from '#schemas/catalog/access';
import { TOOLS } from '#schemas/catalog/tools';
import { ambiguity, approvalToWrite, leadsOutside, outOfReach, pathRule, protection, readsInside } from './access';
import { subjectOf, type ToolCall } from './call';
import type { Policy } from './compile';
import { isClaudesOwn, isInside, isUserInstruction, locate, shortPath } from './places';
import { allowed, asks, byRule, denied, doubted, type Step, type Verdict } from './step';

const OWN_NOTES = allowed("It is among Claude's own notes and records.");

export function fileStep(policy: Policy, call: ToolCall): Step {
  const [tool, subject] = [call.tool_name, pathOf(policy, call)];
  if (tool === 'Read' || TOOLS.get(tool)?.follows === 'Read') {
    return { kind: 'read', subject, ...judgeRead(policy, subject) };
  }
  const verdict = unreadable(policy, tool, subject) ?? judgeWrite(policy, subject);
  const approval = verdict.obstacle === 'unapproved' ? approvalByStar(policy, tool, subject) : undefined;
  return { kind: 'write', subject, ...(approval ?? verdict) };
}

/** The file that a call reads or writes, or the folder that it searches. */
export function pathOf(policy: Policy, call: ToolCall): string {
  const path = locate(policy, subjectOf(call));
  const { pattern } = call.tool_input;
  if (call.tool_name !== 'Glob' || typeof pattern !== 'string') return path;
  const [fixed = ''] = pattern.split(/[*?[{]/, 1);
  return locate(policy, fixed.slice(0, fixed.lastIndexOf('/') + 1), path);
}

function judgeRead(policy: Policy, path: string): Verdict {
  const guard =
    pathRule(policy, 'deny', 'Read', path) ??
    blockedRead(policy, path) ??
    pathRule(policy, 'ask', 'Read', path) ??
    ambiguity(policy, path, 'unchecked');
  if (guard) return guard;
  if (isInside(policy, path)) return readsInside(policy, path);
  if (isClaudesOwn(policy, path, 'read')) return OWN_NOTES;
  // What Claude may edit, it may read.
  const editing = editGuard(policy, path) ? undefined : pathRule(policy, 'allow', 'Edit', path);
  return pathRule(policy, 'allow', 'Read', path) ?? editing ?? leadsOutside(policy, path);
}

function blockedRead(policy: Policy, path: string): Verdict | undefined {
  const confined = policy.readsConfinedTo ?? policy.fileToolReadsConfinedTo;
  if (!confined || isInside(policy, path, confined)) return undefined;
  if (isClaudesOwn(policy, path, 'read') || isUserInstruction(policy, path)) return undefined;
  const setting = policy.readsConfinedTo
    ? 'blockReadsOutsideWorkingDirectories'
    : 'blockFileToolReadsOutsideWorkingDirectories';
  return denied(outOfReach(policy, path, setting));
}

/** Claude may not change what it may not read, unless that is a notebook. */
function unreadable(policy: Policy, tool: string, path: string): Verdict | undefined {
  if (tool === 'NotebookEdit') return undefined;
  const rule = policy.deny.forTool('Read');
  return rule ? byRule(rule, shortPath(policy, path)) : pathRule(policy, 'deny', 'Read', path);
}

const editGuard = (policy: Policy, path: string): Verdict | undefined =>
  pathRule(policy, 'deny', 'Edit', path) ?? pathRule(policy, 'ask', 'Edit', path) ?? protection(policy, path);

function judgeWrite(policy: Policy, path: string): Verdict {
  const guard = editGuard(policy, path);
  if (guard?.decision === 'deny') return guard;
  if (!guard?.rule && isClaudesOwn(policy, path, 'write')) return OWN_NOTES;
  const confined = policy.writesConfinedTo;
  if (confined && (!isInside(policy, path, confined) || SETTINGS_FILE.test(path))) {
    return denied(outOfReach(policy, path, 'blockWritesOutsideWorkingDirectories'));
  }
  if (guard) return guard;
  if (policy.mode === 'plan') return asks('protected', 'In plan mode every edit asks, whatever the allow rules say.');
  return approvalToWrite(policy, path);
}

function approvalByStar(policy: Policy, tool: string, path: string): Verdict | undefined {
  const rule = policy.allow.forAnyFile(tool);
  if (!rule || !isInside(policy, path)) return undefined;
  const verdict = byRule(rule, shortPath(policy, path));
  return isInside(policy, path, []) ? verdict : doubted(verdict, 'It does not reach every additional directory.');
}
