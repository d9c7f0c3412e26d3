import { parseShell } from '../../syntax/shell';
import { subjectOf, type ToolCall } from '../call';
import type { Policy } from '../compile';
import { matchesCommand, parseCommandPattern } from '../matchers/command';
import { allowed, asks, doubted, lift, type Step } from '../step';
import { allowedForms, isSafeAssignment } from './forms';

const SANDBOXED = doubted(
  allowed('It runs in the sandbox, where `autoAllowBashIfSandboxed` spares the prompt.'),
  'On a machine where the sandbox cannot start, it asks.',
);

export function applySandbox(policy: Policy, call: ToolCall, steps: Step[]): Step[] {
  const { sandbox, mode, host } = policy;
  if (!sandbox || call.tool_name !== 'Bash' || host.platform === 'win32') return steps;
  if (call.tool_input.dangerouslyDisableSandbox === true && sandbox.allowUnsandboxedCommands !== false) {
    if (steps.some(({ rule }) => rule)) return steps;
    return [...steps, { kind: 'tool', subject: 'Bash', ...asks('hazard', 'The call asks to leave the sandbox.') }];
  }
  if (!sandbox.autoAllowBashIfSandboxed || mode === 'plan' || mode === 'auto' || mode === 'bypassPermissions')
    return steps;
  const { commands } = parseShell(subjectOf(call));
  const excluded = (sandbox.excludedCommands ?? []).map(parseCommandPattern);
  const runsOutside = commands.every((command) =>
    allowedForms(command).some(({ text }) => excluded.some((pattern) => matchesCommand(pattern, text))),
  );
  if (runsOutside || !commands.every(({ assignments }) => assignments.every(isSafeAssignment))) return steps;
  // The sandbox stands in for a bare `Bash` ask rule, though not for a narrower one.
  const bareAsk = policy.ask.forTool('Bash');
  const approved = steps.map((step) =>
    bareAsk && step.rule === bareAsk ? { ...step, obstacle: 'unapproved' as const } : step,
  );
  return lift(approved, ['unapproved', 'unchecked', 'protected'], SANDBOXED);
}
