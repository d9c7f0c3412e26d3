import * as z from 'zod/mini';
import { HOOK_EVENTS, type HandlerType, type HookEvent } from './catalog/events';
import { modelName } from './catalog/models';
import { about, choice, once, withFacts, type Facts, type Schema } from './facts';
import { table } from './table';

const optional = <S extends Schema>(schema: S, help: string, facts?: Facts) => z.optional(about(schema, help, facts));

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
      if: optional(
        z.string(),
        'One permission rule, such as `Bash(git *)`. The handler runs only for tool calls that match it.',
        { subject: 'hook-condition', page: 'hooks#common-fields' },
      ),
      timeout: optional(z.number().check(z.positive()), 'How many seconds the handler may take.', {
        page: 'hooks#common-fields',
      }),
      statusMessage: optional(z.string(), 'What the spinner says while the handler runs.', {
        page: 'hooks#common-fields',
      }),
      once: optional(
        z.boolean(),
        "Removes the handler after its first run. It has this effect only in a skill's hooks.",
        { default: false, page: 'hooks#common-fields' },
      ),
    }),
    { page },
  );

const onFailure = () =>
  optional(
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
    args: optional(
      z.array(withFacts(z.string(), { subject: 'hook-argument' })),
      'Arguments for `command`, which then starts without a shell, so that nothing needs quoting.',
      { page: 'hooks#exec-form-and-shell-form' },
    ),
    shell: optional(
      choice({ bash: '`/bin/sh`, or Git Bash on Windows.', powershell: 'PowerShell.' }),
      'The shell that runs `command`. It plays no part when `args` is set.',
      { default: 'bash' },
    ),
    async: optional(z.boolean(), 'Runs in the background, so that it neither delays nor blocks anything.', {
      default: false,
    }),
    asyncRewake: optional(z.boolean(), 'Runs in the background, and wakes Claude if it exits with code 2.', {
      default: false,
    }),
    onFailure: onFailure(),
  });

const httpHandler = () =>
  handlerOf('http', 'hooks#http-hook-fields', {
    url: about(z.url(), 'Where the event is posted.'),
    headers: optional(
      z.record(z.string(), z.string()),
      'Request headers. A value may use `$NAME` for a variable that `allowedEnvVars` lists.',
    ),
    allowedEnvVars: optional(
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
    input: optional(
      z.record(z.string(), z.unknown()),
      "The tool's arguments. A string may quote the event, as in `${tool_input.file_path}`.",
    ),
    onFailure: onFailure(),
  });

const MODEL_PAGE = 'hooks#prompt-and-agent-hook-fields';

const modelFields = () => ({
  prompt: about(z.string(), 'What the model is to decide. `$ARGUMENTS` stands for the event as JSON.'),
  model: optional(modelName(), 'The model that decides. By default it is a small, fast one.'),
});

const promptHandler = () =>
  handlerOf('prompt', MODEL_PAGE, {
    ...modelFields(),
    continueOnBlock: optional(z.boolean(), 'After a no, gives Claude the reason and lets the turn go on.', {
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

function group(faultCosts: 'value' | 'file') {
  const handler = about(z.discriminatedUnion('type', handlerKinds()), 'Something to run when the group matches.', {
    subject: 'hook-handler',
    page: 'hooks#hook-handler-fields',
    faultCosts,
  });
  const shape = {
    matcher: optional(
      z.string(),
      'Narrows the event: exact names with `|` between them, or a regular expression. Without it, or with `*`, the group always matches.',
      { subject: 'hook-matcher', page: 'hooks#matcher-patterns' },
    ),
    hooks: about(z.array(handler), 'The handlers, which all run at the same time.', {
      page: 'hooks#hook-handler-fields',
    }),
  };
  return about(z.object(shape), 'A matcher with the handlers that it sets off.', { subject: 'hook-group', faultCosts });
}

export type HookGroup = z.output<ReturnType<typeof group>>;
export type HookHandler = HookGroup['hooks'][number];

const GROUPS = { value: once(() => group('value')), file: once(() => group('file')) };

function groupsOf(name: string, event: HookEvent) {
  const faultCosts = event.failsClosed ? 'file' : 'value';
  const page = event.page ?? `hooks#${name.toLowerCase()}`;
  return about(z.array(GROUPS[faultCosts]()), event.help, { subject: 'hook-event', page, faultCosts });
}

/** The value of `hooks`, in settings, in a plugin and in frontmatter alike. */
export const hooks = () =>
  about(
    table(Object.fromEntries([...HOOK_EVENTS].map(([name, event]) => [name, () => groupsOf(name, event)]))),
    'Commands, requests and prompts that run by themselves at set points of a session, listed by event.',
    { page: 'hooks', faultCosts: 'value' },
  );
