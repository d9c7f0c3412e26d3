import * as z from 'zod/mini';
import { HOOK_EVENTS, type HandlerType, type HookEvent } from './catalog/events';
import { modelName } from './catalog/models';
import { about, choice, once, maybe, withFacts, type Facts, type Schema } from './facts';
import { table } from './table';

const HANDLER_HELP: Record<HandlerType, string> = {
  command: 'Runs a program, which gets the event as JSON on standard input.',
  http: 'Posts the event as JSON to a URL.',
  mcp_tool: 'Calls a tool of an MCP server that is already connected.',
  prompt: 'Asks a model for a yes or a no, in one request.',
  agent: 'Lets a subagent look at the project before it answers yes or no.',
};

const handlerOf = <Type extends HandlerType, Shape extends Record<string, Schema>>(
  type: Type,
  page: string,
  shape: Shape,
) =>
  withFacts(
    z.object({
      type: about(z.literal(type), 'What kind of handler this is.', { choices: { [type]: HANDLER_HELP[type] } }),
      ...shape,
      if: maybe(
        z.string(),
        'One permission rule, such as `Bash(git *)`. The handler runs only for tool calls that match it.',
        { subject: 'hook-condition', page: 'hooks#common-fields' },
      ),
      timeout: maybe(z.number().check(z.positive()), 'How many seconds the handler may take.', {
        page: 'hooks#common-fields',
      }),
      statusMessage: maybe(z.string(), 'What the spinner says while the handler runs.', {
        page: 'hooks#common-fields',
      }),
      once: maybe(z.boolean(), "Removes the handler after its first run. It has this effect only in a skill's hooks.", {
        default: false,
        page: 'hooks#common-fields',
      }),
    }),
    { page },
  );

const onFailure = () =>
  maybe(
    choice({
      continue: 'The failure is reported, and the action goes ahead.',
      block: 'The failure counts as exit code 2, so the action is blocked.',
    }),
    'What happens when the handler cannot start, times out or gives an invalid answer.',
    { default: 'continue' },
  );

const commandHandler = () =>
  handlerOf('command', 'hooks#command-hook-fields', {
    command: about(z.string(), 'The shell command to run or, with `args`, the program.', { subject: 'shell-command' }),
    args: maybe(
      z.array(withFacts(z.string(), { subject: 'hook-argument' })),
      'Arguments for `command`, which then starts without a shell, so that nothing needs quoting.',
      { page: 'hooks#exec-form-and-shell-form' },
    ),
    shell: maybe(
      choice({ bash: '`/bin/sh`, or Git Bash on Windows.', powershell: 'PowerShell.' }),
      'The shell that runs `command`. It plays no part when `args` is set.',
      { default: 'bash' },
    ),
    async: maybe(z.boolean(), 'Runs in the background, so that it neither delays nor blocks anything.', {
      default: false,
    }),
    asyncRewake: maybe(z.boolean(), 'Runs in the background, and wakes Claude if it exits with code 2.', {
      default: false,
    }),
    rewakeMessage: maybe(
      z.string().check(z.minLength(1)),
      'Undocumented: text for the message with which `asyncRewake` wakes Claude.',
    ),
    rewakeSummary: maybe(z.string().check(z.minLength(1)), 'Undocumented: a summary of that message.'),
    onFailure: onFailure(),
  });

const httpHandler = () =>
  handlerOf('http', 'hooks#http-hook-fields', {
    url: about(z.url(), 'Where the event is posted.'),
    headers: maybe(
      z.record(z.string(), z.string()),
      'Request headers. A value may use `$NAME` for a variable that `allowedEnvVars` lists.',
    ),
    allowedEnvVars: maybe(
      z.array(z.string()),
      'The environment variables that `headers` may use. Any other turns into empty text.',
    ),
    onFailure: onFailure(),
  });

const mcpToolHandler = () =>
  handlerOf('mcp_tool', 'hooks#mcp-tool-hook-fields', {
    server: about(z.string(), "The MCP server's name; for a plugin's server, `plugin:<plugin>:<server>`.", {
      subject: 'mcp-server',
    }),
    tool: about(z.string(), "The tool's name on that server, without `mcp__` in front."),
    input: maybe(
      z.record(z.string(), z.unknown()),
      "The tool's arguments. A string may quote the event, as in `${tool_input.file_path}`.",
    ),
    onFailure: onFailure(),
  });

const MODEL_PAGE = 'hooks#prompt-and-agent-hook-fields';

const modelFields = () => ({
  prompt: about(z.string(), 'What the model is to decide. `$ARGUMENTS` stands for the event as JSON.'),
  model: maybe(modelName(), 'The model that decides. By default it is a small, fast one.'),
});

const promptHandler = () =>
  handlerOf('prompt', MODEL_PAGE, {
    ...modelFields(),
    continueOnBlock: maybe(z.boolean(), 'After a no, gives Claude the reason and lets the turn go on.', {
      default: false,
    }),
  });

const handlerKinds = once(
  () =>
    [
      commandHandler(),
      httpHandler(),
      mcpToolHandler(),
      promptHandler(),
      handlerOf('agent', MODEL_PAGE, modelFields()),
    ] as const,
);

function group(faultCosts: Facts['faultCosts']) {
  const handler = about(z.discriminatedUnion('type', handlerKinds()), 'Something to run when the group matches.', {
    subject: 'hook-handler',
    page: 'hooks#hook-handler-fields',
    faultCosts,
  });
  const shape = {
    matcher: maybe(
      z.string(),
      'Narrows the event: exact names with `|` between them, or a regular expression. Without it, or with `*`, the group always matches.',
      { subject: 'hook-matcher', page: 'hooks#matcher-patterns' },
    ),
    hooks: about(z.array(handler), 'The handlers, which all run at the same time.', {
      page: 'hooks#hook-handler-fields',
    }),
  };
  return about(z.object(shape), 'A matcher with the handlers that it sets off.', {
    subject: 'hook-group',
    faultCosts,
    mistakenKeys: { match: 'matcher', pattern: 'matcher', tool: 'matcher', tools: 'matcher', handlers: 'hooks' },
  });
}

type HookGroup = z.output<ReturnType<typeof group>>;
export type HookHandler = HookGroup['hooks'][number];

const lenientGroup = once(() => group('value'));
const noGroups = once(() => withFacts(z.null(), { readAs: () => undefined }));

/**
 * Hooks by event. A fault under an event that fails closed costs `guardCosts`;
 * without that, it costs whatever a fault in the value around the hooks does.
 */
export function hookEvents(guardCosts?: 'file') {
  const guardGroup = once(() => group(guardCosts));
  const groupsOf = (name: string, { help, page, failsClosed }: HookEvent) =>
    about(z.union([z.array(failsClosed ? guardGroup() : lenientGroup()), noGroups()]), help, {
      subject: 'hook-event',
      page: page ?? `hooks#${name.toLowerCase()}`,
      faultCosts: failsClosed ? guardCosts : 'value',
    });
  return about(
    table(Object.fromEntries([...HOOK_EVENTS].map(([name, event]) => [name, () => groupsOf(name, event)]))),
    'Commands, requests and prompts that run by themselves at set points of a session, listed by event.',
    { subject: 'hook-events', page: 'hooks', mistakenKeys: MISTAKEN_EVENTS },
  );
}

/** Mostly the names that other coding agents give these events. */
const MISTAKEN_EVENTS = {
  BeforeTool: 'PreToolUse',
  BeforeToolUse: 'PreToolUse',
  PreToolCall: 'PreToolUse',
  AfterTool: 'PostToolUse',
  AfterToolUse: 'PostToolUse',
  PostToolCall: 'PostToolUse',
  Start: 'SessionStart',
  SessionStop: 'SessionEnd',
};

const isObject = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** The `hooks` of a settings file. A list of objects in its place might have held a guard, so it fails closed. */
export const hooks = () =>
  withFacts(hookEvents('file'), {
    faultCosts: 'value',
    fatalWhen: (value) => Array.isArray(value) && value.some(isObject),
  });
