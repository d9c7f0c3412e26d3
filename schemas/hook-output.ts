// The JSON that a hook may print. One wrong value costs all of it; an unknown key is ignored.
import * as z from 'zod/mini';
import { byName } from './catalog/names';
import { maybe, once, type Schema } from './facts';

const text = (help: string) => maybe(z.string(), help);
const flag = (help: string) => maybe(z.boolean(), help);
const record = (help: string) => maybe(z.record(z.string(), z.unknown()), help);

const context = () => ({ additionalContext: z.optional(z.string()) });
const watchPaths = () => ({ watchPaths: maybe(z.array(z.string()), 'These files are watched from now on.') });
const title = () => ({ sessionTitle: text('The session gets this title.') });
const hidePrompt = () => ({ suppressOriginalPrompt: flag('The notice of a block does not repeat the prompt.') });
const updatedInput = () => ({ updatedInput: record("This replaces the whole of the tool's input.") });

const permission = (...decisions: string[]) => ({
  permissionDecision: z.optional(z.enum(decisions)),
  permissionDecisionReason: z.optional(z.string()),
});

const callDecision = () => ({ ...permission('allow', 'deny', 'ask', 'defer'), ...updatedInput() });

const promptAnswer = () =>
  z.discriminatedUnion('behavior', [
    z.object({
      behavior: z.literal('allow'),
      ...updatedInput(),
      updatedPermissions: maybe(z.array(z.unknown()), 'These changes to the permissions are applied.'),
    }),
    z.object({ behavior: z.literal('deny'), message: z.optional(z.string()), interrupt: z.optional(z.boolean()) }),
  ]);

/** The fields of `hookSpecificOutput`. A field with help is one whose effect that help states in full. */
const SPECIFIC_FIELDS = once(() =>
  byName<() => Record<string, Schema>>({
    PreToolUse: () => ({ ...callDecision(), ...context() }),
    PreSkillShellCommand: callDecision,
    PreModelSwitch: () => permission('allow', 'deny', 'ask'),
    PermissionRequest: () => ({ decision: promptAnswer() }),
    PermissionDenied: () => ({ retry: flag('Claude is told that it may try again.') }),
    PostToolUse: () => ({
      ...context(),
      classifierContext: text("Auto mode's classifier reads this."),
      updatedToolOutput: maybe(z.unknown(), "Claude gets this in place of the tool's result, if it has the same form."),
      updatedMCPToolOutput: maybe(z.unknown(), "Claude gets this in place of an MCP tool's result."),
    }),
    UserPromptSubmit: () => ({ ...context(), ...title(), ...hidePrompt() }),
    UserPromptExpansion: () => ({ ...context(), ...hidePrompt() }),
    SessionStart: () => ({
      ...context(),
      ...title(),
      ...watchPaths(),
      initialUserMessage: text('Under `-p`, this becomes the first prompt.'),
      reloadSkills: flag('Skills and commands are looked for again.'),
    }),
    'PostToolUseFailure PostToolBatch PostModelSwitch Setup Stop SubagentStart SubagentStop Notification': context,
    'Elicitation ElicitationResult': () => ({
      action: z.optional(z.enum(['accept', 'decline', 'cancel'])),
      content: record("The server gets this as the form's values."),
    }),
    'CwdChanged FileChanged': watchPaths,
    MessageDisplay: () => ({ displayContent: text("You see this in place of Claude's text.") }),
    WorktreeCreate: () => ({ worktreePath: z.string() }),
  }),
);

/** Undefined for an event that accepts no `hookSpecificOutput`. */
export const specificFields = (event: string): Record<string, Schema> | undefined => SPECIFIC_FIELDS().get(event)?.();

export const hookOutput = (event: string) =>
  z.object({
    continue: z.optional(z.boolean()),
    stopReason: z.optional(z.string()),
    decision: z.optional(z.enum(['approve', 'block'])),
    reason: z.optional(z.string()),
    suppressOutput: z.optional(z.boolean()),
    systemMessage: text('This is meant for you, and Claude does not read it. Not every event shows it.'),
    terminalSequence: text('This goes to the terminal, if it is a title, a notification or a bell.'),
    hookSpecificOutput: z.optional(z.object({ hookEventName: z.literal(event), ...specificFields(event) })),
  });
