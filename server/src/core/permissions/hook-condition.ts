// The `if` of a hook: a permission rule, matched in a way of its own.
import { TOOLS } from '#schemas/catalog/tools';
import { parseRule } from '../syntax/permission-rule';
import { splitPowerShell } from '../syntax/powershell';
import { parseShell } from '../syntax/shell';
import { guardedForms } from './bash/forms';
import { isComputed, nameOf } from './bash/words';
import { subjectOf, type ToolCall } from './call';
import { anchorsOf, type Policy } from './compile';
import { pathOf } from './files';
import type { PolicyHook } from './input';
import { matchesCommand, parseCommandPattern } from './matchers/command';
import { matchesPath, parsePathPattern } from './matchers/path';
import { canonicalCommand } from './matchers/powershell';

export function meetsCondition(policy: Policy, hook: PolicyHook, call: ToolCall): boolean {
  if (typeof hook.handler.if !== 'string' || hook.handler.if === '') return true;
  const { tool, content } = parseRule(hook.handler.if, 'ask');
  if (tool !== call.tool_name) return false;
  if (content === undefined) return true;
  if (tool === 'PowerShell') return powerShellRuns(content, subjectOf(call));
  const specifier = TOOLS.get(tool)?.specifier;
  if (specifier === 'command') return bashMayRun(content, subjectOf(call));
  const pattern = specifier === 'path' && parsePathPattern(content, 'allow');
  return pattern ? matchesPath(pattern, anchorsOf(hook, policy), pathOf(policy, call)) : false;
}

function powerShellRuns(content: string, text: string): boolean {
  const pattern = parseCommandPattern(canonicalCommand(content));
  return splitPowerShell(text).some((words) => matchesCommand(pattern, canonicalCommand(words.join(' '))));
}

/** A condition fails open: on a line that does not parse, and on unknown arguments when it is about arguments. */
function bashMayRun(content: string, text: string): boolean {
  const pattern = parseCommandPattern(content);
  const { commands, constructs } = parseShell(text);
  const isAboutArguments = pattern.pieces.some((piece) => /\s/.test(piece));
  if (constructs.has('fault') || (isAboutArguments && commands.some(({ words }) => words.some(isComputed))))
    return true;
  return commands.some((command) => guardedForms(command, nameOf).some((form) => matchesCommand(pattern, form)));
}
