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
const LEAVES: Step = { kind: 'tool', subject: 'Bash', ...asks('hazard', 'The call asks to leave the sandbox.') };

export function applySandbox(policy: Policy, call: ToolCall, steps: Step[]): Step[] {
  const { sandbox, mode, host } = policy;
  if (!sandbox || call.tool_name !== 'Bash' || host.platform === 'win32') return steps;
  if (call.tool_input.dangerouslyDisableSandbox === true && sandbox.allowUnsandboxedCommands !== false) {
    return steps.some(({ rule }) => rule) ? steps : [...steps, LEAVES];
  }
  const modeDecides = mode === 'plan' || mode === 'auto' || mode === 'bypassPermissions';
  if (!sandbox.autoAllowBashIfSandboxed || modeDecides) return steps;
  if (!isContained(subjectOf(call), sandbox.excludedCommands)) return steps;
  // The sandbox stands in for a bare `Bash` ask rule, though not for a narrower one.
  const bareAsk = policy.ask.forTool('Bash');
  return steps.map((step) =>
    lift(bareAsk && step.rule === bareAsk ? { ...step, obstacle: 'unapproved' } : step, 'sandbox', SANDBOXED),
  );
}

/** Whether a line runs in the sandbox, and sets no variable that could undo it. */
function isContained(text: string, excludedCommands: readonly string[] = []): boolean {
  const { commands } = parseShell(text);
  const excluded = excludedCommands.map(parseCommandPattern);
  const runsOutside = commands.every((command) =>
    allowedForms(command).some((form) => excluded.some((pattern) => matchesCommand(pattern, form.text))),
  );
  return !runsOutside && commands.every(({ assignments }) => assignments.every(isSafeAssignment));
}
