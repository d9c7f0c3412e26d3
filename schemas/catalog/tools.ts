/** What the parentheses of a rule hold. */
export type Specifier = 'command' | 'path' | 'domain' | 'agent' | 'skill';

/** In a hook's `if`, any other content matches no call, and so does a name that stands for several tools. */
export const CONDITION_SPECIFIERS: readonly Specifier[] = ['command', 'path'];

export interface Tool {
  readonly help: string;
  /** Where it has a better page than `tools-reference`. */
  readonly page?: string;
  /** Absent: a rule names the bare tool, or one of its parameters. */
  readonly specifier?: Specifier;
  /** Although it has no specifier, a rule may hold the exact `name` of a call. */
  readonly takesName?: true;
  /** The tool whose permission rules decide on this one's calls. A hook's `if` still names this tool. */
  readonly follows?: string;
  /** The key of its input that the parentheses of a rule are about. No parameter rule may name it. */
  readonly subject?: string;
  /** Whether a call prompts when no rule speaks, for a tool without a specifier. `always`: even when one allows it. */
  readonly prompts?: true | 'always';
  /** The keys of its input. Absent where they are not published. */
  readonly parameters?: readonly string[];
}

export const TOOLS: ReadonlyMap<string, Tool> = new Map(
  Object.entries<Tool>({
    Agent: {
      help: 'Hands a task to a subagent, which works in a context of its own.',
      page: 'tools-reference#agent-tool-behavior',
      specifier: 'agent',
      subject: 'subagent_type',
      parameters: [
        'description',
        'prompt',
        'subagent_type',
        'model',
        'effort',
        'run_in_background',
        'name',
        'team_name',
        'mode',
        'isolation',
      ],
    },
    Artifact: {
      help: 'Publishes a file as a page on claude.ai, and manages such pages.',
      page: 'artifacts',
      prompts: true,
      parameters: [
        'action',
        'file_path',
        'favicon',
        'icon',
        'limit',
        'page_token',
        'search',
        'scope',
        'title',
        'description',
        'label',
        'url',
        'prompt',
        'force',
        'pin',
        'out_dir',
        'file_paths',
        'asset_id',
        'after',
        'origin',
        'capabilities',
        'contract',
      ],
    },
    AskUserQuestion: {
      help: 'Puts multiple-choice questions to you.',
      page: 'tools-reference#askuserquestion-tool-behavior',
      prompts: 'always',
      parameters: ['questions', 'answers', 'annotations', 'metadata'],
    },
    Bash: {
      help: 'Runs a shell command.',
      page: 'permissions#bash',
      specifier: 'command',
      subject: 'command',
      parameters: [
        'command',
        'timeout',
        'description',
        'run_in_background',
        'dangerouslyDisableSandbox',
        'allowed_domains',
      ],
    },
    ClaudeDesign: { help: 'Works with Claude Design projects.' },
    CronCreate: {
      help: 'Schedules a prompt for later in this session, once or repeatedly.',
      page: 'scheduled-tasks',
      parameters: ['cron', 'prompt', 'recurring', 'durable'],
    },
    CronDelete: { help: 'Removes a scheduled prompt.', page: 'scheduled-tasks', parameters: ['id'] },
    CronList: { help: 'Shows the prompts scheduled in this session.', page: 'scheduled-tasks', parameters: [] },
    Edit: {
      help: 'Replaces text in a file. Its path rules govern every tool that writes files.',
      page: 'permissions#read-and-edit',
      specifier: 'path',
      subject: 'file_path',
      parameters: ['file_path', 'old_string', 'new_string', 'replace_all'],
    },
    EndConversation: {
      help: 'Closes the session after persistent abuse. It cannot be removed while other tools remain.',
      page: 'tools-reference#endconversation-tool-behavior',
    },
    EnterPlanMode: { help: 'Moves the session into plan mode.', parameters: [] },
    EnterWorktree: {
      help: 'Moves the session into a new or existing git worktree.',
      page: 'worktrees',
      parameters: ['name', 'path'],
    },
    ExitPlanMode: {
      help: 'Asks you to approve a plan, which ends plan mode.',
      prompts: 'always',
      parameters: ['allowedPrompts'],
    },
    ExitWorktree: {
      help: 'Leaves the worktree for the folder where the session began.',
      page: 'worktrees',
      parameters: ['action', 'discard_changes'],
    },
    Glob: {
      help: 'Lists the files whose names match a pattern.',
      page: 'tools-reference#glob-tool-behavior',
      specifier: 'path',
      follows: 'Read',
      subject: 'path',
      parameters: ['pattern', 'path'],
    },
    Grep: {
      help: 'Searches the text of files with a regular expression.',
      page: 'tools-reference#grep-tool-behavior',
      specifier: 'path',
      follows: 'Read',
      subject: 'path',
      parameters: [
        'pattern',
        'path',
        'glob',
        'output_mode',
        '-B',
        '-A',
        '-C',
        'context',
        '-n',
        '-i',
        '-o',
        'type',
        'head_limit',
        'offset',
        'multiline',
      ],
    },
    ListAgents: { help: 'Names the subagents, teammates and sessions that Claude can write to.' },
    ListMcpResourcesTool: { help: 'Shows the resources that MCP servers offer.', page: 'mcp', parameters: ['server'] },
    LSP: {
      help: 'Asks a language server for definitions, references and types.',
      page: 'tools-reference#lsp-tool-behavior',
      specifier: 'path',
      follows: 'Read',
      subject: 'filePath',
    },
    Monitor: {
      help: 'Watches a background command or a WebSocket, and passes each line to Claude.',
      page: 'tools-reference#monitor-tool',
      specifier: 'command',
      follows: 'Bash',
      subject: 'command',
      parameters: ['description', 'timeout_ms', 'command', 'allowed_domains', 'ws'],
    },
    NotebookEdit: {
      help: 'Changes, adds or deletes a cell of a Jupyter notebook.',
      page: 'tools-reference#notebookedit-tool-behavior',
      specifier: 'path',
      follows: 'Edit',
      subject: 'notebook_path',
      parameters: ['notebook_path', 'cell_id', 'new_source', 'cell_type', 'edit_mode'],
    },
    OfferChromeSetup: {
      help: 'Offers to connect Claude to Chrome when a task needs a browser.',
      page: 'chrome',
      parameters: ['reason'],
    },
    PowerShell: {
      help: 'Runs a PowerShell command.',
      page: 'permissions#powershell',
      specifier: 'command',
      subject: 'command',
      parameters: ['command', 'timeout', 'description', 'run_in_background'],
    },
    Projects: {
      help: 'Reads, searches and writes the documents of a claude.ai project.',
      parameters: ['method', 'path', 'content', 'local_path', 'present_to_user', 'query', 'n'],
    },
    propose_skills: { help: 'Suggests new or improved skills for you to review.', parameters: ['proposals'] },
    PushNotification: {
      help: 'Notifies you on the desktop, or on your phone through Remote Control.',
      parameters: ['message', 'status'],
    },
    Read: {
      help: 'Reads a file. Its path rules govern every tool that reads files.',
      page: 'permissions#read-and-edit',
      specifier: 'path',
      subject: 'file_path',
      parameters: ['file_path', 'offset', 'limit', 'pages', 'allow_large'],
    },
    ReadMcpResourceDirTool: {
      help: 'Lists a folder among the resources of an MCP server.',
      page: 'mcp',
      parameters: ['server', 'uri'],
    },
    ReadMcpResourceTool: {
      help: 'Fetches one resource from an MCP server.',
      page: 'mcp',
      parameters: ['server', 'uri'],
    },
    ReadNotifications: { help: 'Collects the notifications that wait for this session.', parameters: [] },
    RemoteTrigger: {
      help: 'Manages and starts routines, which run in the cloud.',
      page: 'routines',
      parameters: ['action', 'trigger_id', 'session_id', 'cursor', 'body'],
    },
    ReportFindings: {
      help: 'Hands in the findings of a code review as structured data.',
      parameters: ['level', 'findings'],
    },
    ScheduleWakeup: {
      help: 'Sets when a self-paced `/loop` runs next.',
      page: 'scheduled-tasks',
      parameters: ['delaySeconds', 'reason', 'prompt', 'stop', 'noop'],
    },
    SendFeedback: { help: 'Drafts feedback about Claude Code.' },
    SendMessage: { help: 'Writes to a subagent, a teammate or another session.' },
    SendUserFile: { help: 'Delivers a file to the device you are using.' },
    SendUserMessage: { help: 'Sends you a message while work goes on.' },
    SetGoal: {
      help: 'Sets a condition that Claude keeps working towards.',
      page: 'goal',
      parameters: ['condition', 'ask_user'],
    },
    ShareOnboardingGuide: { help: 'Uploads `ONBOARDING.md` and gives you a link for your team.', prompts: true },
    ShowOnboardingRolePicker: { help: 'Asks for your role during onboarding.', parameters: [] },
    Skill: {
      help: 'Loads a skill into the conversation.',
      page: 'skills',
      specifier: 'skill',
      subject: 'skill',
      parameters: ['skill', 'args'],
    },
    SubagentHandback: { help: "Returns a subagent's result to whoever started it." },
    TaskCreate: {
      help: 'Adds an item to the task list.',
      parameters: ['subject', 'description', 'activeForm', 'metadata'],
    },
    TaskGet: { help: 'Reads one item of the task list.', parameters: ['taskId'] },
    TaskList: { help: 'Shows the task list.', parameters: [] },
    TaskStop: { help: 'Ends a background command or agent.', parameters: ['task_id', 'shell_id'] },
    TaskUpdate: {
      help: 'Changes or deletes an item of the task list.',
      parameters: [
        'taskId',
        'subject',
        'description',
        'activeForm',
        'status',
        'addBlocks',
        'addBlockedBy',
        'owner',
        'metadata',
      ],
    },
    TodoWrite: {
      help: 'Rewrites the checklist, in sessions that use it in place of the task list.',
      parameters: ['todos'],
    },
    ToolSearch: {
      help: 'Loads the definitions of tools that were held back to save context.',
      parameters: ['query', 'max_results'],
    },
    WaitForMcpServers: { help: 'Pauses until MCP servers have connected.', page: 'mcp' },
    WebFetch: {
      help: 'Downloads a web page and answers a question about it.',
      page: 'permissions#webfetch',
      specifier: 'domain',
      subject: 'url',
      parameters: ['url', 'prompt', 'offset'],
    },
    WebSearch: {
      help: 'Searches the web.',
      page: 'tools-reference#websearch-tool-behavior',
      prompts: true,
      parameters: ['query', 'allowed_domains', 'blocked_domains'],
    },
    Workflow: {
      help: 'Runs a script that coordinates many subagents.',
      page: 'workflows',
      prompts: true,
      takesName: true,
      parameters: ['script', 'name', 'description', 'title', 'args', 'scriptPath', 'resumeFromRunId'],
    },
    Write: {
      help: 'Creates a file, or replaces all of its text.',
      page: 'tools-reference#write-tool-behavior',
      specifier: 'path',
      follows: 'Edit',
      subject: 'file_path',
      parameters: ['file_path', 'content'],
    },
  }),
);

/** Former names that still work wherever a tool is named, each with the current name. */
export const LEGACY_TOOL_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Brief: 'SendUserMessage',
    KillBash: 'TaskStop',
    KillShell: 'TaskStop',
    ListMcpResources: 'ListMcpResourcesTool',
    ListPeers: 'ListAgents',
    ProposeGoal: 'SetGoal',
    ReadMcpResource: 'ReadMcpResourceTool',
    ReadMcpResourceDir: 'ReadMcpResourceDirTool',
    Task: 'Agent',
  }),
);

export interface RetiredTool {
  /** What became of it. */
  readonly help: string;
  /** The tool that does its work now. */
  readonly successor?: string;
}

const READ_OUTPUT: RetiredTool = { help: 'Claude now reads the output file of a background task with `Read`.' };
const IMPLICIT_TEAM: RetiredTool = { help: 'A session now has one team, which needs no setting up or removing.' };

/** Tools of earlier releases. Their names load without complaint and match no call. */
export const RETIRED_TOOLS: ReadonlyMap<string, RetiredTool> = new Map(
  Object.entries<RetiredTool>({
    AgentOutputTool: READ_OUTPUT,
    BashOutput: READ_OUTPUT,
    BashOutputTool: READ_OUTPUT,
    GlobTool: { help: 'It was renamed `Glob`.', successor: 'Glob' },
    GrepTool: { help: 'It was renamed `Grep`.', successor: 'Grep' },
    LS: { help: 'Claude now lists folders with `Glob` or `Bash`.' },
    MCPSearch: { help: 'It was renamed `ToolSearch`.', successor: 'ToolSearch' },
    MultiEdit: { help: '`Edit` now makes every edit.', successor: 'Edit' },
    NotebookRead: { help: '`Read` now reads notebooks too.', successor: 'Read' },
    SlashCommand: { help: 'Commands are now skills, which `Skill` runs.', successor: 'Skill' },
    TaskOutput: READ_OUTPUT,
    TeamCreate: IMPLICIT_TEAM,
    TeamDelete: IMPLICIT_TEAM,
    TodoRead: { help: '`TaskList` now shows the tasks.', successor: 'TaskList' },
    View: { help: 'It was renamed `Read`.', successor: 'Read' },
  }),
);

/** Claude Code skips a rule for one of these when its content holds `:*`. */
export const PATH_PATTERN_TOOLS: ReadonlySet<string> = new Set([
  'Read',
  'Edit',
  'Write',
  'Glob',
  'NotebookEdit',
  'NotebookRead',
  'Cd',
]);

/** Names that rules may have although Claude cannot call them. `Cd` governs the `/cd` command. */
export const RULE_ONLY_TOOLS: ReadonlySet<string> = new Set(['Cd']);

/** What other coding agents call these tools, in lower case. */
export const MISTAKEN_TOOL_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    shell: 'Bash',
    terminal: 'Bash',
    execute: 'Bash',
    run: 'Bash',
    search: 'Grep',
    find: 'Glob',
    fetch: 'WebFetch',
    readfile: 'Read',
    read_file: 'Read',
    writefile: 'Write',
    write_file: 'Write',
    editfile: 'Edit',
    edit_file: 'Edit',
    update: 'Edit',
    subagent: 'Agent',
  }),
);
