// Samples of what a hook reads on its standard input. `$PROJECT` stands for the project's folder.
import { byName, nameSet } from './names';

type Fields = Readonly<Record<string, unknown>>;

export const PROJECT_MARK = '$PROJECT';

/** The tool that a sample calls is the first of these that the hook is about. */
export const SAMPLE_CALLS: ReadonlyMap<string, { readonly input: Fields; readonly response: Fields }> = new Map(
  Object.entries({
    Bash: {
      input: { command: 'npm test', description: 'Run the tests' },
      response: { stdout: '3 passed', stderr: '', interrupted: false, isImage: false },
    },
    Edit: {
      input: { file_path: '$PROJECT/example.txt', old_string: 'before', new_string: 'after', replace_all: false },
      response: { filePath: '$PROJECT/example.txt', oldString: 'before', newString: 'after' },
    },
    Write: {
      input: { file_path: '$PROJECT/example.txt', content: 'Hello\n' },
      response: { type: 'create', filePath: '$PROJECT/example.txt', content: 'Hello\n' },
    },
    Read: { input: { file_path: '$PROJECT/example.txt' }, response: { type: 'text' } },
    WebFetch: { input: { url: 'https://example.com/', prompt: 'Sum it up' }, response: { code: 200 } },
    WebSearch: { input: { query: 'release notes' }, response: { results: [] } },
    Glob: { input: { pattern: '**/*.ts' }, response: { filenames: [] } },
    Grep: { input: { pattern: 'TODO' }, response: { filenames: [] } },
    PowerShell: { input: { command: 'Get-ChildItem' }, response: { stdout: '', stderr: '', interrupted: false } },
    Agent: {
      input: { description: 'Find the tests', prompt: 'List the test files.', subagent_type: 'Explore' },
      response: { status: 'completed' },
    },
  }),
);

/** The events that come before any prompt, and so have no `prompt_id`. */
export const BEFORE_PROMPT = nameSet('SessionStart Setup InstructionsLoaded');

const MODE = { permission_mode: 'default' };
const MODEL = {
  effort: { level: 'medium' },
  model: 'claude-opus-5-6',
  context_window: { context_window_size: 1_000_000 },
};
const TURN = { ...MODE, ...MODEL };
const USE_ID = { tool_use_id: 'toolu_01Sample' };
const AGENT = { agent_id: 'a0123456789abcdef', agent_type: 'general-purpose' };
const STOP = {
  ...TURN,
  stop_hook_active: false,
  last_assistant_message: 'Done.',
  background_tasks: [],
  session_crons: [],
};
const FORM = { mcp_server_name: 'example', mode: 'form' };

/** The fields that all events share are not here. Nor are `tool_name` and `tool_input`, where the matcher picks the tool. */
export const SAMPLE_FIELDS: ReadonlyMap<string, Fields> = byName<Fields>({
  PreToolUse: { ...TURN, ...USE_ID },
  PostToolUse: { ...TURN, tool_response: {}, ...USE_ID, duration_ms: 120 },
  PostToolUseFailure: { ...TURN, ...USE_ID, error: 'Exit code 1', is_interrupt: false, duration_ms: 120 },
  PostToolBatch: {
    ...TURN,
    tool_calls: [{ tool_name: 'Bash', tool_input: { command: 'npm test' }, ...USE_ID, tool_response: '3 passed' }],
  },
  PermissionRequest: { ...TURN, permission_suggestions: [] },
  PermissionDenied: { ...TURN, permission_mode: 'auto', ...USE_ID, reason: 'Blocked by classifier' },
  PreSkillShellCommand: {
    ...TURN,
    tool_name: 'Bash',
    tool_input: { command: 'git status' },
    ...USE_ID,
    command_name: 'release',
    command_source: 'projectSettings',
    invoked_by: 'user',
  },
  UserPromptSubmit: { ...MODE, prompt: 'Fix the failing test' },
  UserPromptExpansion: {
    ...MODE,
    expansion_type: 'slash_command',
    command_name: 'release',
    command_args: '1.2.0',
    command_source: 'projectSettings',
    prompt: '/release 1.2.0',
  },
  SessionStart: { source: 'startup' },
  SessionEnd: { reason: 'other' },
  Setup: { trigger: 'init' },
  Stop: STOP,
  StopFailure: { ...MODEL, error: 'rate_limit', last_assistant_message: 'API Error: 429' },
  Interrupt: { source: 'user', reason: 'stop' },
  Notification: { message: 'Claude is waiting for your input', notification_type: 'idle_prompt' },
  MessageDisplay: { turn_id: 'turn-1', message_id: 'message-1', index: 0, final: true, delta: 'Done.' },
  SubagentStart: AGENT,
  SubagentStop: { ...STOP, ...AGENT, agent_transcript_path: '/dev/null' },
  TeammateIdle: { teammate_name: 'reviewer', team_name: 'release' },
  'TaskCreated TaskCompleted': { task_id: '1', task_subject: 'Fix the test', task_description: 'It fails on Windows.' },
  PreCompact: { trigger: 'manual', custom_instructions: null },
  PostCompact: { trigger: 'manual', compact_summary: 'The failing test was fixed.' },
  'PreModelSwitch PostModelSwitch': {
    from_model: 'claude-opus-5-6',
    to_model: 'claude-haiku-5-5',
    requested_model: 'haiku',
    source: 'command',
    context_tokens: 12_000,
    prompt_cache_warm: true,
    cache_ttl: '5m',
    estimated_cache_write_usd: 0.02,
    pricing: 'catalog',
  },
  Elicitation: {
    ...FORM,
    message: 'Which branch?',
    requested_schema: { type: 'object', properties: { branch: { type: 'string' } } },
  },
  ElicitationResult: { ...FORM, action: 'accept', content: { branch: 'main' } },
  ConfigChange: { source: 'project_settings', file_path: '$PROJECT/.claude/settings.json' },
  InstructionsLoaded: { file_path: '$PROJECT/CLAUDE.md', memory_type: 'Project', load_reason: 'session_start' },
  CwdChanged: { old_cwd: '$PROJECT', new_cwd: '$PROJECT/src' },
  DirectoryAdded: { directory: '$PROJECT/example', source: 'slash_command' },
  FileChanged: { file_path: '$PROJECT/example.txt', event: 'change' },
  WorktreeCreate: { name: 'example' },
  // A hook for this event deletes the folder, so the sample names none that could exist.
  WorktreeRemove: { worktree_path: '$PROJECT/.claude/worktrees/no-such-worktree' },
});
