const HANDLER_TYPES = ['command', 'http', 'mcp_tool', 'prompt', 'agent'] as const;
export type HandlerType = (typeof HANDLER_TYPES)[number];

/** What a group's `matcher` is tested against. */
export type MatcherTarget =
  /** The matcher is ignored. */
  | { readonly kind: 'nothing' }
  | { readonly kind: 'tool' | 'agent' | 'skill' | 'mcp-server' | 'file-names' }
  /** The full id of the new model, never an alias. */
  | { readonly kind: 'model' }
  | {
      readonly kind: 'field';
      /** The field of the hook's input. */
      readonly field: string;
      /** Help for each known value. */
      readonly values: Readonly<Record<string, string>>;
      /** Whether the field never has another value. */
      readonly closed: boolean;
    };

export interface HookEvent {
  readonly help: string;
  /** Where the official documentation has no section named after the event. */
  readonly page?: string;
  readonly matcher: MatcherTarget;
  /** Only `|` separates plain names: a comma, a space or a hyphen makes the matcher a regular expression. */
  readonly pipesOnly?: true;
  /** Whether `if` is evaluated. Where it is not, a handler that has one never runs. */
  readonly takesIf?: true;
  readonly handlers: readonly HandlerType[];
  /** What exit code 2 does. */
  readonly exitTwo: string;
  /** A malformed group or handler costs the whole file, lest a guard go missing unnoticed. */
  readonly failsClosed?: true;
}

const WITHOUT_MODEL = ['command', 'http', 'mcp_tool'] as const;
const AT_START = ['command', 'mcp_tool'] as const;

const NOTHING = { kind: 'nothing' } as const;
const TOOL_EVENT = { matcher: { kind: 'tool' }, takesIf: true, handlers: HANDLER_TYPES } as const;

const oneOf = (field: string, values: Record<string, string>) =>
  ({ kind: 'field', field, values, closed: true }) as const;

const COMPACTION = oneOf('trigger', { manual: 'You ran `/compact`.', auto: 'The context window filled up.' });

const IGNORED = 'Nothing: the exit code is ignored.';
const TELLS_USER = 'Blocks nothing. You see the error output, and Claude does not.';
const TELLS_CLAUDE = 'Blocks nothing, since the call is over. Claude sees the error output.';
const LOGGED = 'Blocks nothing. The error output goes to the debug log.';

export const HOOK_EVENTS: ReadonlyMap<string, HookEvent> = new Map(
  Object.entries<HookEvent>({
    PreToolUse: {
      help: 'Before a tool call, ahead of the permission check. The hook can allow, deny or rewrite the call.',
      ...TOOL_EVENT,
      exitTwo: 'Blocks the call, and Claude sees the error output.',
      failsClosed: true,
    },
    PostToolUse: { help: 'After a tool call has succeeded.', ...TOOL_EVENT, exitTwo: TELLS_CLAUDE },
    PostToolUseFailure: { help: 'After a tool call has failed.', ...TOOL_EVENT, exitTwo: TELLS_CLAUDE },
    PostToolBatch: {
      help: 'Once all the tool calls of one reply are done, before the model is asked again.',
      matcher: NOTHING,
      handlers: HANDLER_TYPES,
      exitTwo: 'Ends the turn before the next request to the model.',
    },
    PermissionRequest: {
      help: 'When you are about to be asked for permission. The hook can answer for you.',
      ...TOOL_EVENT,
      handlers: [...WITHOUT_MODEL, 'prompt'],
      exitTwo: 'Nothing: to deny, print a JSON `decision`.',
      failsClosed: true,
    },
    PermissionDenied: {
      help: 'After auto mode has refused a tool call. The hook can let Claude try again.',
      ...TOOL_EVENT,
      exitTwo: IGNORED,
    },
    PreSkillShellCommand: {
      help: 'Before a `` !`command` `` in the text of a skill runs.',
      page: 'hooks#hook-events',
      matcher: oneOf('tool_name', {
        Bash: 'The command runs in Bash.',
        PowerShell: 'The skill sets `shell: powershell`.',
      }),
      takesIf: true,
      handlers: WITHOUT_MODEL,
      exitTwo: 'Blocks the command, and Claude sees the error output.',
      failsClosed: true,
    },
    UserPromptSubmit: {
      help: 'When you send a prompt, before Claude sees it. What the hook prints is added to the context.',
      matcher: NOTHING,
      handlers: HANDLER_TYPES,
      exitTwo: 'Discards the prompt.',
    },
    UserPromptExpansion: {
      help: 'When a `/command` that you typed is turned into its prompt.',
      matcher: { kind: 'skill' },
      handlers: HANDLER_TYPES,
      exitTwo: 'Keeps the command from running.',
    },
    SessionStart: {
      help: 'When a session begins or is taken up again. What the hook prints is added to the context.',
      matcher: oneOf('source', {
        startup: 'A new session.',
        resume: 'An earlier session is continued.',
        clear: 'After `/clear`.',
        compact: 'After the conversation was compacted.',
        fork: 'A session is branched off another.',
      }),
      handlers: AT_START,
      exitTwo: TELLS_USER,
    },
    SessionEnd: {
      help: 'When a session closes. Its hooks share 1.5 seconds, unless one sets a longer `timeout`.',
      matcher: oneOf('reason', {
        clear: 'You ran `/clear`.',
        resume: 'You switched to another session.',
        logout: 'You signed out.',
        prompt_input_exit: 'You quit at the prompt.',
        other: 'Any other way of ending.',
      }),
      handlers: WITHOUT_MODEL,
      exitTwo: TELLS_USER,
    },
    Setup: {
      help: 'When Claude Code is started with a flag that prepares or maintains the repository.',
      matcher: oneOf('trigger', {
        init: 'Started with `--init` or `--init-only`.',
        maintenance: 'Started with `--maintenance`.',
      }),
      handlers: AT_START,
      exitTwo: TELLS_USER,
    },
    Stop: {
      help: 'When Claude is about to finish its reply.',
      matcher: NOTHING,
      handlers: HANDLER_TYPES,
      exitTwo: 'Makes Claude go on, with the error output as its instruction.',
    },
    StopFailure: {
      help: 'When an API error ends the turn.',
      matcher: oneOf('error', {
        rate_limit: 'A rate or usage limit was reached.',
        overloaded: 'The API has no capacity.',
        authentication_failed: 'The credentials were refused.',
        oauth_org_not_allowed: 'The organization may not sign in this way.',
        account_on_hold: 'The account is suspended.',
        verification_required: 'The account has to be verified first.',
        cloud_credential_error: "The cloud provider's credentials could not be used.",
        billing_error: 'Payment or credit is missing.',
        invalid_request: 'The API rejected the request.',
        model_not_found: 'The model does not exist, or is not available to you.',
        server_error: 'The API failed.',
        max_output_tokens: 'The reply reached its length limit.',
        unknown: 'Any other error.',
      }),
      pipesOnly: true,
      handlers: WITHOUT_MODEL,
      exitTwo: IGNORED,
    },
    Interrupt: {
      help: 'When a turn of the main conversation is cut short.',
      page: 'hooks#hook-events',
      matcher: oneOf('source', {
        user: 'A person or a client program stopped it.',
        session: 'Claude in another session stopped it.',
        system: 'A hook, a plugin or a permission check stopped it.',
      }),
      handlers: WITHOUT_MODEL,
      exitTwo: IGNORED,
    },
    Notification: {
      help: 'When Claude Code has something to tell you, even if desktop notifications are off.',
      matcher: {
        kind: 'field',
        field: 'notification_type',
        closed: false,
        values: {
          permission_prompt: 'A permission prompt has been waiting for a few seconds.',
          idle_prompt: 'Claude has been waiting for your next prompt for a minute.',
          auth_success: 'Signing in succeeded.',
          elicitation_dialog: "An MCP server's form is waiting for you.",
          elicitation_url_dialog: 'An MCP server wants you to open a link.',
          elicitation_complete: "An MCP server's form was closed.",
          elicitation_response: 'Your answer went back to an MCP server.',
          agent_needs_input: 'A background session is waiting for you.',
          agent_completed: 'A background session has ended.',
        },
      },
      handlers: WITHOUT_MODEL,
      exitTwo: IGNORED,
    },
    MessageDisplay: {
      help: "While Claude's text is put on screen. The hook can change what you see, but not the transcript.",
      matcher: NOTHING,
      handlers: WITHOUT_MODEL,
      exitTwo: 'Blocks nothing: the text is shown unchanged.',
    },
    SubagentStart: {
      help: 'When a subagent begins. The hook can add to its context.',
      matcher: { kind: 'agent' },
      handlers: WITHOUT_MODEL,
      exitTwo: TELLS_USER,
    },
    SubagentStop: {
      help: 'When a subagent is about to finish.',
      matcher: { kind: 'agent' },
      handlers: HANDLER_TYPES,
      exitTwo: 'Makes the subagent go on, with the error output as its instruction.',
    },
    TeammateIdle: {
      help: 'When a member of an agent team runs out of work.',
      matcher: NOTHING,
      handlers: HANDLER_TYPES,
      exitTwo: 'Keeps the teammate working.',
    },
    TaskCreated: {
      help: 'When an item is added to the task list.',
      matcher: NOTHING,
      handlers: HANDLER_TYPES,
      exitTwo: 'Takes the item off the list again.',
    },
    TaskCompleted: {
      help: 'When an item of the task list is marked as done.',
      matcher: NOTHING,
      handlers: HANDLER_TYPES,
      exitTwo: 'Leaves the item open.',
    },
    PreCompact: {
      help: 'Before the conversation is replaced by a summary.',
      matcher: COMPACTION,
      handlers: WITHOUT_MODEL,
      exitTwo: 'Cancels the compaction.',
    },
    PostCompact: {
      help: 'After the conversation was replaced by a summary.',
      matcher: COMPACTION,
      handlers: WITHOUT_MODEL,
      exitTwo: TELLS_USER,
    },
    PreModelSwitch: {
      help: 'Before a change of model that you or a client asked for. The matcher sees the full id of the new model.',
      page: 'hooks#hook-events',
      matcher: { kind: 'model' },
      handlers: WITHOUT_MODEL,
      exitTwo: 'Keeps the current model.',
    },
    PostModelSwitch: {
      help: "After the session's model has changed, for whatever reason. The matcher sees its full id.",
      page: 'hooks#hook-events',
      matcher: { kind: 'model' },
      handlers: WITHOUT_MODEL,
      exitTwo: 'Blocks nothing, since the model has changed already.',
    },
    Elicitation: {
      help: 'When an MCP server asks you for input. The hook can answer for you.',
      matcher: { kind: 'mcp-server' },
      handlers: WITHOUT_MODEL,
      exitTwo: 'Refuses the request.',
    },
    ElicitationResult: {
      help: 'After you have answered an MCP server, before the answer is sent.',
      matcher: { kind: 'mcp-server' },
      handlers: WITHOUT_MODEL,
      exitTwo: 'Sends a refusal in place of the answer.',
    },
    ConfigChange: {
      help: 'When a settings or skill file changes during the session.',
      matcher: oneOf('source', {
        user_settings: '`~/.claude/settings.json` changed.',
        project_settings: '`.claude/settings.json` changed.',
        local_settings: '`.claude/settings.local.json` changed.',
        policy_settings: 'Managed settings changed.',
        skills: 'A skill changed.',
      }),
      handlers: WITHOUT_MODEL,
      exitTwo: 'Keeps the change out of this session, unless it is to managed settings.',
    },
    InstructionsLoaded: {
      help: 'When a `CLAUDE.md` or a rule enters the context.',
      matcher: oneOf('load_reason', {
        session_start: 'It loaded at launch.',
        nested_traversal: 'Claude reached the folder that it lies in.',
        path_glob_match: "A file matched the rule's `paths`.",
        include: 'Another file imports it.',
        compact: 'It loaded again after compaction.',
      }),
      handlers: WITHOUT_MODEL,
      exitTwo: IGNORED,
    },
    CwdChanged: {
      help: 'After the working directory has changed.',
      matcher: NOTHING,
      handlers: WITHOUT_MODEL,
      exitTwo: TELLS_USER,
    },
    DirectoryAdded: {
      help: 'After another working directory was added to the session.',
      matcher: oneOf('source', {
        slash_command: 'You ran `/add-dir`.',
        register_repo_root: 'A client program added it.',
      }),
      handlers: WITHOUT_MODEL,
      exitTwo: LOGGED,
    },
    FileChanged: {
      help: 'When a watched file changes on disk. The matcher lists the file names to watch, with `|` between them.',
      matcher: { kind: 'file-names' },
      pipesOnly: true,
      handlers: WITHOUT_MODEL,
      exitTwo: TELLS_USER,
    },
    WorktreeCreate: {
      help: "Creates a worktree in place of git, and prints the new folder's path.",
      matcher: NOTHING,
      handlers: WITHOUT_MODEL,
      exitTwo: 'Fails the creation, as any code but 0 does.',
    },
    WorktreeRemove: {
      help: 'When a worktree is to be removed: the counterpart of `WorktreeCreate`.',
      matcher: NOTHING,
      handlers: WITHOUT_MODEL,
      exitTwo: 'Reports the removal as failed, as any code but 0 does.',
    },
  }),
);

/** The field that the matcher of each kind of event is tested against, where it is a plain name. */
const MATCHED_FIELDS: Readonly<Partial<Record<MatcherTarget['kind'], string>>> = {
  tool: 'tool_name',
  agent: 'agent_type',
  skill: 'command_name',
  'mcp-server': 'mcp_server_name',
  model: 'to_model',
};

export const matchedField = ({ matcher }: HookEvent): string | undefined =>
  matcher.kind === 'field' ? matcher.field : MATCHED_FIELDS[matcher.kind];
