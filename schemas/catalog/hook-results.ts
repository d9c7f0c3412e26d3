// What Claude Code makes of a command hook's result, by event. An event that is not listed takes no notice of it.

type BlockMeans = 'exit-code' | 'decision' | 'on-failure';

export interface Block {
  /** What a block does, as a clause. */
  readonly does: string;
  /** Exit code 2; `"decision": "block"`; any failure under `"onFailure": "block"`. */
  readonly by: readonly BlockMeans[];
  /** Who gets the reason. */
  readonly tells?: 'claude' | 'user';
  /** There is nothing left to prevent, so that only the reason has an effect. */
  readonly isLate?: true;
  /** Every failure counts, not only exit code 2. */
  readonly onAnyFailure?: true;
}

export interface ResultFacts {
  readonly block?: Block;
  /** Whether `"continue": false` ends the turn. */
  readonly stops?: true;
  /** What output that is not JSON is taken for: more context, the worktree's path, or a part of `/compact`'s report. */
  readonly plainOutput?: 'context' | 'path' | 'report';
  /** Whether `additionalContext` reaches Claude. `resumes`: it also keeps the turn from ending. */
  readonly context?: true | 'resumes';
  /** The default, where it is not `DEFAULT_SECONDS`. */
  readonly seconds?: number;
  /** The most that `timeout` can ask for. */
  readonly maxSeconds?: number;
  /** Whether the hook gets `CLAUDE_ENV_FILE`. */
  readonly envFile?: true;
}

export const DEFAULT_SECONDS = 600;

const ANY_MEANS = ['exit-code', 'decision', 'on-failure'] as const;
/** A broken hook could otherwise keep an agent going for ever. */
const ON_PURPOSE = ['exit-code', 'decision'] as const;

const block = (does: string, tells?: Block['tells'], by: Block['by'] = ANY_MEANS): Block => ({ does, tells, by });
const AFTER_CALL: Block = { ...block('the call is over, so nothing is undone', 'claude'), isLate: true };

export const HOOK_RESULTS: ReadonlyMap<string, ResultFacts> = new Map(
  Object.entries<ResultFacts>({
    PreToolUse: { block: block('the call does not run', 'claude'), stops: true, context: true },
    PostToolUse: { block: AFTER_CALL, stops: true, context: true },
    PostToolUseFailure: { block: AFTER_CALL, context: true },
    PostToolBatch: { block: block('the turn ends before the model is asked again'), stops: true, context: true },
    PermissionRequest: { block: block('the call is denied', 'claude', ['on-failure']) },
    PreSkillShellCommand: { block: block("the skill's command does not run", 'claude'), stops: true },
    UserPromptSubmit: {
      block: block('the prompt is discarded', 'user'),
      stops: true,
      plainOutput: 'context',
      context: true,
      seconds: 30,
    },
    UserPromptExpansion: {
      block: block('the command does not run', 'user'),
      stops: true,
      plainOutput: 'context',
      context: true,
    },
    SessionStart: { plainOutput: 'context', context: true, envFile: true },
    SessionEnd: { seconds: 1.5, maxSeconds: 60 },
    Setup: { envFile: true },
    Stop: { block: block('Claude goes on working', 'claude', ON_PURPOSE), stops: true, context: 'resumes' },
    MessageDisplay: { seconds: 10 },
    SubagentStart: { context: true },
    SubagentStop: {
      block: block('the subagent goes on working', 'claude', ON_PURPOSE),
      stops: true,
      context: 'resumes',
    },
    TeammateIdle: { block: block('the teammate goes on working', 'claude', ON_PURPOSE), stops: true },
    TaskCreated: { block: block('the task is not created', 'claude') },
    TaskCompleted: { block: block('the task stays open', 'claude', ON_PURPOSE) },
    PreCompact: { block: block('the conversation is not compacted', 'user'), plainOutput: 'report' },
    PostCompact: { plainOutput: 'report' },
    PreModelSwitch: { block: block('the model stays as it is', 'user') },
    PostModelSwitch: { plainOutput: 'context', context: true },
    Elicitation: { block: block("the server's request is declined") },
    ElicitationResult: { block: block('the server gets a refusal in place of your answer') },
    ConfigChange: { block: block('the change stays out of the session, unless it is to managed settings') },
    CwdChanged: { envFile: true },
    FileChanged: { envFile: true },
    WorktreeCreate: {
      block: { ...block('no worktree is created', 'claude', ['exit-code']), onAnyFailure: true },
      plainOutput: 'path',
    },
    WorktreeRemove: {
      block: { ...block('the worktree counts as not removed', undefined, ['exit-code']), onAnyFailure: true },
    },
  }),
);
