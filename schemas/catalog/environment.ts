import { once, type SettingsScope } from '../facts';
import { EFFORT_LEVELS } from './models';

export interface EnvironmentVariable {
  readonly help: string;
  /** Its usual values; others may work too. */
  readonly values?: readonly string[];
  /** The settings files whose `env` may set it. Absent: all of them. */
  readonly scopes?: readonly SettingsScope[];
  /** What to use instead. */
  readonly deprecated?: string;
}

const value = (help: string, ...values: string[]): EnvironmentVariable =>
  values.length > 0 ? { help, values } : { help };
const flag = (help: string) => value(help, '1');
const either = (help: string) => value(help, '1', '0');
const presence = (help: string) => flag(`${help} Any value does, even \`0\`.`);
const retired = (help: string, deprecated = 'Remove it: it does nothing.'): EnvironmentVariable => ({
  help,
  deprecated,
});

const notFromRepository = (variable: EnvironmentVariable): EnvironmentVariable => ({
  ...variable,
  scopes: ['user', 'flag', 'managed'],
});
const notFromSettings = (help: string): EnvironmentVariable => ({ help, scopes: [] });

const menuRow = (prefix: string, model: string) => ({
  [`${prefix}_NAME`]: value(`The title of ${model} in the \`/model\` menu.`),
  [`${prefix}_DESCRIPTION`]: value(`The line under ${model} in the \`/model\` menu.`),
  [`${prefix}_SUPPORTED_CAPABILITIES`]: value(`What ${model} can do, such as \`effort,thinking\`.`),
});

const family = (name: string) => ({
  [`ANTHROPIC_DEFAULT_${name.toUpperCase()}_MODEL`]: value(`The model id that \`${name.toLowerCase()}\` stands for.`),
  ...menuRow(`ANTHROPIC_DEFAULT_${name.toUpperCase()}_MODEL`, `your ${name} model`),
  [`DISABLE_PROMPT_CACHING_${name.toUpperCase()}`]: flag(`Caches no prompts for ${name} models.`),
});

const VERTEX_MODELS =
  '3_5_HAIKU 3_5_SONNET 3_7_SONNET 4_0_OPUS 4_0_SONNET 4_1_OPUS 4_5_OPUS 4_5_SONNET 4_6_OPUS 4_6_SONNET 4_7_OPUS 4_8_OPUS 5_OPUS 5_SONNET FABLE_5 HAIKU_4_5';

const vertexRegions = () =>
  Object.fromEntries(
    VERTEX_MODELS.split(' ').map((model) => [
      `VERTEX_REGION_CLAUDE_${model}`,
      value('The Google Cloud region for this one model.'),
    ]),
  );

const otlp = (prefix: string, signal: string) => ({
  [`${prefix}_ENDPOINT`]: value(`The URL of the collector for ${signal}.`),
  [`${prefix}_PROTOCOL`]: value(`The protocol that carries ${signal}.`, 'grpc', 'http/protobuf', 'http/json'),
  [`${prefix}_HEADERS`]: value(`Headers to send with ${signal}, as \`Name=value\` with commas between.`),
});

const authentication = () => ({
  ANTHROPIC_API_KEY: value('An API key, which is used and billed in place of your subscription.'),
  ANTHROPIC_AUTH_TOKEN: value('A bearer token for model requests.'),
  ANTHROPIC_FEDERATION_RULE_ID: value('The rule for signing in by workload identity federation.'),
  ANTHROPIC_ORGANIZATION_ID: value('The organization for workload identity federation.'),
  ANTHROPIC_WORKSPACE_ID: value('The workspace, where a federation rule covers several.'),
  ANTHROPIC_PROFILE: value('A saved Anthropic profile to sign in with.'),
  CLAUDE_CODE_API_KEY_HELPER_TTL_MS: value('Milliseconds until `apiKeyHelper` runs again.'),
  CLAUDE_CODE_CUSTOM_HEADERS_HELPER_TTL_MS: value('Milliseconds until `customHeadersHelper` runs again.'),
  CLAUDE_CODE_OAUTH_TOKEN: value('A token from `claude setup-token`, in place of `/login`.'),
  CLAUDE_CODE_OAUTH_REFRESH_TOKEN: notFromRepository(value('Lets `claude auth login` sign in without a browser.')),
  CLAUDE_CODE_OAUTH_SCOPES: notFromRepository(value('The scopes of the refresh token, with spaces between.')),
  CLAUDE_CODE_ATTRIBUTION_PROJECT: value('The Project that usage is booked to. It outranks `attributionProject`.'),
});

const providers = () => ({
  CLAUDE_CODE_USE_BEDROCK: flag('Sends requests to Amazon Bedrock.'),
  CLAUDE_CODE_USE_MANTLE: flag('Sends requests to the Mantle endpoint of Bedrock.'),
  CLAUDE_CODE_USE_ANTHROPIC_AWS: flag('Sends requests to Claude Platform on AWS.'),
  CLAUDE_CODE_USE_VERTEX: flag("Sends requests to Google Cloud's Agent Platform."),
  CLAUDE_CODE_USE_FOUNDRY: flag('Sends requests to Microsoft Foundry.'),
  CLAUDE_CODE_SKIP_BEDROCK_AUTH: flag('Leaves signing in to Bedrock to your gateway.'),
  CLAUDE_CODE_SKIP_MANTLE_AUTH: flag('Leaves signing in to Mantle to your gateway.'),
  CLAUDE_CODE_SKIP_ANTHROPIC_AWS_AUTH: flag('Leaves signing in to Claude Platform on AWS to your gateway.'),
  CLAUDE_CODE_SKIP_VERTEX_AUTH: flag('Leaves signing in to Google Cloud to your gateway.'),
  CLAUDE_CODE_SKIP_FOUNDRY_AUTH: flag('Leaves signing in to Azure to your gateway.'),
  ANTHROPIC_BASE_URL: value('A proxy or gateway that gets all model requests, with your credentials.'),
  ANTHROPIC_AWS_API_KEY: value('A workspace key for Claude Platform on AWS.'),
  ANTHROPIC_AWS_BASE_URL: value('Another endpoint for Claude Platform on AWS.'),
  ANTHROPIC_AWS_WORKSPACE_ID: value('Your workspace in Claude Platform on AWS.'),
  ANTHROPIC_BEDROCK_BASE_URL: value('Another endpoint for Bedrock.'),
  ANTHROPIC_BEDROCK_MANTLE_BASE_URL: value('Another endpoint for Mantle.'),
  ANTHROPIC_BEDROCK_REGION_PREFIX: value(
    'The inference profiles to try first.',
    'us',
    'eu',
    'apac',
    'jp',
    'au',
    'global',
  ),
  ANTHROPIC_BEDROCK_SERVICE_TIER: value('The service tier to ask Bedrock for.', 'default', 'flex', 'priority'),
  ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION: value('The AWS region for the model of background work.'),
  AWS_BEARER_TOKEN_BEDROCK: value('An API key for Bedrock.'),
  AWS_PROFILE: value('The AWS profile to take credentials from.'),
  AWS_REGION: value('The AWS region to send requests to.'),
  CLAUDE_CODE_AWS_CHAIN_RESOLVE_TIMEOUT_MS: value('Milliseconds to wait for AWS credentials.'),
  CLAUDE_CODE_SKIP_AWS_CRED_CACHE: flag('Looks AWS credentials up anew for every request.'),
  CLAUDE_CODE_DISABLE_BEDROCK_CONTENT_TYPE_GUARD: flag('Accepts a Bedrock stream whatever its content type.'),
  ANTHROPIC_FOUNDRY_API_KEY: value('An API key for Foundry.'),
  ANTHROPIC_FOUNDRY_AUTH_TOKEN: value('A bearer token for Foundry. It outranks the API key.'),
  ANTHROPIC_FOUNDRY_BASE_URL: value('The full URL of your Foundry resource.'),
  ANTHROPIC_FOUNDRY_RESOURCE: value('The name of your Foundry resource.'),
  ANTHROPIC_VERTEX_BASE_URL: value('Another endpoint for Google Cloud.'),
  ANTHROPIC_VERTEX_PROJECT_ID: value('The Google Cloud project.'),
  CLOUD_ML_REGION: value('The Google Cloud region to send requests to.', 'global'),
  ...vertexRegions(),
  CLAUDE_CODE_ENABLE_GATEWAY_MODEL_DISCOVERY: flag("Lists your gateway's models in `/model`."),
  CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST: value(
    'Set by a program that embeds Claude Code and picks the provider itself.',
  ),
});

const models = () => ({
  ANTHROPIC_MODEL: value('The model to use. It outranks the `model` setting.'),
  ANTHROPIC_DEFAULT_MODEL: value('The model to use when nothing else names one.'),
  ...family('Fable'),
  ...family('Opus'),
  ...family('Sonnet'),
  ...family('Haiku'),
  ANTHROPIC_CUSTOM_MODEL_OPTION: value('One more model id for the `/model` menu.'),
  ...menuRow('ANTHROPIC_CUSTOM_MODEL_OPTION', 'your added model'),
  ANTHROPIC_SMALL_FAST_MODEL: retired('The model for background work.', 'Use `ANTHROPIC_DEFAULT_HAIKU_MODEL`.'),
  CLAUDE_CODE_SUBAGENT_MODEL: value('The model for subagents, teammates and workflows.'),
  CLAUDE_CODE_EFFORT_LEVEL: value(
    'How hard the model thinks. It outranks `/effort`.',
    ...Object.keys(EFFORT_LEVELS),
    'auto',
  ),
  CLAUDE_CODE_ALWAYS_ENABLE_EFFORT: flag('Sends the effort level to unknown models too.'),
  MAX_THINKING_TOKENS: value('A fixed budget for thinking. `0` turns thinking off.'),
  CLAUDE_CODE_DISABLE_THINKING: flag('Leaves the `thinking` parameter out of requests.'),
  CLAUDE_CODE_DISABLE_ADAPTIVE_THINKING: flag('Holds the 4.6 models to `MAX_THINKING_TOKENS`.'),
  DISABLE_INTERLEAVED_THINKING: flag('Does not ask for thinking between tool calls.'),
  CLAUDE_CODE_DISABLE_1M_CONTEXT: flag('Does without context windows of a million tokens.'),
  CLAUDE_CODE_DISABLE_ADVISOR_TOOL: flag('Takes the advisor away.'),
  CLAUDE_CODE_DISABLE_FAST_MODE: flag('Takes fast mode away.'),
  CLAUDE_CODE_SKIP_FAST_MODE_NETWORK_ERRORS: flag('Offers fast mode when the check for it cannot get through.'),
  CLAUDE_CODE_SKIP_FAST_MODE_ORG_CHECK: flag('Offers fast mode without checking for it.'),
  CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: flag('Keeps Opus 4.0 and 4.1 from being swapped for the newest Opus.'),
  FALLBACK_FOR_ALL_PRIMARY_MODELS: presence('Has every model give up after repeated overloads.'),
  CLAUDE_CODE_ENABLE_OPUS_4_7_FAST_MODE: retired('Once chose the model of fast mode.'),
  CLAUDE_CODE_OPUS_4_6_FAST_MODE_OVERRIDE: retired('Once held fast mode to Opus 4.6.'),
});

const requests = () => ({
  ANTHROPIC_BETAS: value('API betas to opt into, with commas between.'),
  ANTHROPIC_CUSTOM_HEADERS: value('More headers for requests, one `Name: value` a line.'),
  CLAUDE_CODE_EXTRA_BODY: value('A JSON object to merge into every request.'),
  CLAUDE_CODE_ATTRIBUTION_HEADER: value(
    "With `0`, the client's version and fingerprint stay out of the system prompt.",
    '0',
  ),
  CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS: flag('Sends no beta headers or fields, for gateways that refuse them.'),
  CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: flag('Does not repeat a broken stream as a plain request.'),
  CLAUDE_CODE_ENABLE_FINE_GRAINED_TOOL_STREAMING: either('Streams the input of a tool call as it is written.'),
  CLAUDE_CODE_MAX_OUTPUT_TOKENS: value('The most tokens in one response.'),
  CLAUDE_CODE_MAX_RETRIES: value('How often a failed request is repeated.'),
  CLAUDE_CODE_RETRY_WATCHDOG: flag('Waits out overloads and rate limits, however long they last.'),
  MAX_STRUCTURED_OUTPUT_RETRIES: value('How often an answer that misses its JSON Schema is asked for again.'),
  API_TIMEOUT_MS: value('Milliseconds that a model request may take.'),
  API_FORCE_IDLE_TIMEOUT: either('Abandons a response after five silent minutes.'),
  CLAUDE_ENABLE_STREAM_WATCHDOG: either('Abandons a stream that brings no events.'),
  CLAUDE_ENABLE_BYTE_WATCHDOG: either('Abandons a stream that brings no bytes.'),
  CLAUDE_ENABLE_BYTE_WATCHDOG_BEDROCK: flag('Abandons a Bedrock stream that brings no bytes.'),
  CLAUDE_STREAM_IDLE_TIMEOUT_MS: value('Milliseconds that a stream may stall; at least 300000.'),
  CLAUDE_BYTE_STREAM_IDLE_TIMEOUT_MS: value('Milliseconds that a stream may bring no bytes.'),
  CLAUDE_CODE_CONNECT_TIMEOUT_MS: retired('Once limited the time to connect.', 'Use `API_TIMEOUT_MS`.'),
  DISABLE_PROMPT_CACHING: flag('Caches no prompts.'),
  ENABLE_PROMPT_CACHING_1H: flag('Caches prompts for an hour.'),
  ENABLE_PROMPT_CACHING_1H_BEDROCK: retired(
    'Caches prompts on Bedrock for an hour.',
    'Use `ENABLE_PROMPT_CACHING_1H`.',
  ),
  FORCE_PROMPT_CACHING_5M: flag('Caches prompts for five minutes only.'),
  CLAUDE_CODE_PROMPT_CACHE_TTL: value('Outranks the `promptCacheTtl` setting.', '5m', '1h'),
  CLAUDE_CODE_SUBAGENT_PROMPT_CACHE_TTL: value('Outranks the `subagentPromptCacheTtl` setting.', '5m', '1h'),
  HTTP_PROXY: value('The proxy for plain HTTP.'),
  HTTPS_PROXY: value('The proxy for HTTPS.'),
  NO_PROXY: value('Hosts to reach without the proxy.'),
  CLAUDE_CODE_PROXY_RESOLVES_HOSTS: flag('Leaves looking up host names to the proxy.'),
  CLAUDE_CODE_CERT_STORE: value('Whose certificate authorities are trusted.', 'bundled,system', 'bundled', 'system'),
  NODE_EXTRA_CA_CERTS: value('A PEM file of further authorities to trust.'),
  CLAUDE_CODE_CLIENT_CERT: value('The certificate file for mutual TLS.'),
  CLAUDE_CODE_CLIENT_KEY: value('The key file for mutual TLS.'),
  CLAUDE_CODE_CLIENT_KEY_PASSPHRASE: value('What unlocks the key for mutual TLS.'),
  CLAUDE_CODE_DISABLE_MTLS_RELOAD_ON_STALE_CONNECTION: flag(
    'Does not reread the client certificate after a lost connection.',
  ),
});

const context = () => ({
  DISABLE_AUTO_COMPACT: flag('Compacts only when you run `/compact`.'),
  DISABLE_COMPACT: flag('Never compacts, not even for `/compact`.'),
  CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: value('Compacts earlier: at this percentage of the window.'),
  CLAUDE_CODE_AUTO_COMPACT_WINDOW: value('The number of tokens at which to compact, in plain digits.'),
  CLAUDE_CODE_MAX_CONTEXT_TOKENS: value("The size of the model's context window, where Claude Code guesses wrong."),
  CLAUDE_CODE_DISABLE_UNKNOWN_MODEL_WINDOW_ENFORCEMENT: flag('Does not compact ahead of need for an unknown model.'),
  CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: flag('Loads `CLAUDE.md` and rules from `--add-dir` folders too.'),
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: flag('Loads no `CLAUDE.md` or other memory.'),
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: either('Stops Claude keeping notes of its own.'),
  CLAUDE_CODE_DISABLE_ATTACHMENTS: notFromRepository(flag('Leaves `@file` as text, without the file.')),
  CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS: flag('Tells Claude neither the git status nor how to commit.'),
  CLAUDE_CODE_SIMPLE_SYSTEM_PROMPT: either('Shortens the system prompt and the descriptions of tools.'),
  CLAUDE_CODE_SIMPLE: notFromRepository(flag('Runs with few tools and none of your configuration, like `--bare`.')),
  CLAUDE_CODE_SAFE_MODE: notFromRepository(flag('Starts without your customizations, to find a fault.')),
  SLASH_COMMAND_TOOL_CHAR_BUDGET: value('How many characters the list of skills may fill.'),
  CLAUDE_CODE_NEW_INIT: flag('Has `/init` ask what to set up.'),
});

const tools = () => ({
  BASH_DEFAULT_TIMEOUT_MS: value('Milliseconds that a command may take, unless Claude asks for more.'),
  BASH_MAX_TIMEOUT_MS: value('The most milliseconds that Claude may ask for.'),
  BASH_MAX_OUTPUT_LENGTH: value("How many characters of a command's output are read back."),
  CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: flag('Goes back to the start folder after every command.'),
  CLAUDE_CODE_SHELL: value('The path of the bash or zsh that runs commands.'),
  CLAUDE_CODE_SHELL_PREFIX: value('A program that every command, hook and local MCP server is run through.'),
  CLAUDE_CODE_GIT_BASH_PATH: value('Where `bash.exe` is on Windows.'),
  CLAUDE_CODE_USE_POWERSHELL_TOOL: either('Gives Claude the PowerShell tool.'),
  CLAUDE_CODE_POWERSHELL_RESPECT_EXECUTION_POLICY: flag("Holds PowerShell to the machine's execution policy."),
  CLAUDE_ENV_FILE: value('A script that is sourced before every command.'),
  CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: notFromRepository(
    flag("Keeps providers' credentials from commands, hooks and MCP servers."),
  ),
  CLAUDE_CODE_SCRIPT_CAPS: value('With the scrub on: a JSON object of how often each script may run.'),
  CLAUDE_CODE_TOOL_MEMORY_LIMIT: value('The memory that commands may use on Linux, such as `4G`.'),
  CLAUDE_CODE_MAX_TOOL_USE_CONCURRENCY: value('How many read-only calls run at once.'),
  CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS: value('The most tokens that one Read returns.'),
  CLAUDE_CODE_DISABLE_FILE_CHECKPOINTING: flag('Saves no copies of files for `/rewind`.'),
  CLAUDE_CODE_PERFORCE_MODE: flag('Refuses to edit files that `p4 edit` has not opened.'),
  CLAUDE_CODE_GLOB_HIDDEN: value('With `false`, Glob skips dot files.', 'false'),
  CLAUDE_CODE_GLOB_NO_IGNORE: value('With `false`, Glob skips what git ignores.', 'false'),
  CLAUDE_CODE_GLOB_TIMEOUT_SECONDS: value('Seconds that Glob may take.'),
  USE_BUILTIN_RIPGREP: value('With `0`, the `rg` on your `PATH` is used.', '0'),
  CLAUDE_CODE_USE_NATIVE_FILE_SEARCH: flag('Finds commands, agents and styles without ripgrep.'),
  CLAUDE_CODE_MAX_WEB_SEARCHES_PER_SESSION: value('How many web searches a session may make.'),
  CLAUDE_CODE_WEBFETCH_CACHE_TTL_MS: value('Milliseconds that a fetched page is remembered.'),
  CLAUDE_CODE_ENABLE_TASKS: value('With `0`, TodoWrite replaces the Task tools.', '0'),
  CLAUDE_CODE_ENABLE_TODO_TOOLS: flag('Gives the tools for task lists to models that go without.'),
  CLAUDE_CODE_TASK_LIST_ID: value('Sessions with the same id share one task list.'),
  CLAUDE_CODE_DISABLE_CRON: flag('Takes away `/loop` and scheduled tasks.'),
  CLAUDE_CODE_DISABLE_ARTIFACT: flag('Takes the Artifact tool away.'),
  CLAUDE_CODE_ARTIFACT_AUTO_OPEN: value('With `0`, a new artifact does not open in the browser.', '0'),
  CLAUDE_CODE_ARTIFACT_COMMENTS: either('Lets Claude read and answer comments on artifacts.'),
  CLAUDE_CODE_ARTIFACT_COMMENTS_AUTOREACT: either('Lets Claude answer comments on artifacts unasked.'),
  CLAUDE_CODE_ENABLE_AUTO_MODE: retired('Once unlocked auto mode on cloud providers.'),
  CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS: value('Milliseconds that all `SessionEnd` hooks may take.'),
  CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: value('How often in a row a hook may keep Claude from stopping. `0` is no limit.'),
  CLAUDE_CODE_DISABLE_PERMISSION_PROMPT_NOTIFY_HOOKS: flag(
    'Runs no `Notification` hook for prompts that an SDK host shows.',
  ),
});

const agents = () => ({
  CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: flag('Turns agent teams on.'),
  CLAUDE_CODE_TEAM_TEARDOWN_PARK_TIMEOUT_MS: value('Milliseconds that a headless run waits for its team to wind up.'),
  CLAUDE_CODE_FORK_SUBAGENT: either('Lets Claude start subagents that inherit the conversation.'),
  CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS: value('How many subagents run at once.'),
  CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: value('How deeply subagents may nest.'),
  CLAUDE_CODE_MAX_SUBAGENTS_PER_SESSION: retired('Once limited the subagents of a session.'),
  CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS: flag('Removes the built-in Explore and Plan agents.'),
  CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS: flag('Removes all built-in agents from headless runs.'),
  CLAUDE_CODE_ENABLE_APPEND_SUBAGENT_PROMPT: flag("Lets text be added to every subagent's system prompt."),
  CLAUDE_CODE_FORWARD_SUBAGENT_TEXT: flag('Puts what subagents write into `stream-json` output.'),
  TASK_MAX_OUTPUT_LENGTH: value("How many characters of a subagent's output are passed on."),
  CLAUDE_ASYNC_AGENT_STALL_TIMEOUT_MS: value('Milliseconds that a background subagent may stall.'),
  CLAUDE_AUTO_BACKGROUND_TASKS: flag('Moves long-running subagents to the background.'),
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: flag('Runs nothing in the background.'),
  CLAUDE_CODE_DISABLE_AGENT_VIEW: flag('Takes away background sessions and `claude agents`.'),
  CLAUDE_CODE_DISABLE_BG_EXIT_HANDOFF: flag("Ends a background session's work when its process restarts."),
  CLAUDE_CODE_DISABLE_BG_SHELL_PRESSURE_REAP: flag('Keeps background commands alive when memory runs short.'),
  CLAUDE_DISABLE_ADOPT: flag('Ends running work when you send a session to the background.'),
  CLAUDE_SUBAGENT_BG_SHELL_MAX_MS: value("Milliseconds that a subagent's background command may live."),
  CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS: value('Milliseconds that a headless run waits for background work at its end.'),
  CLAUDE_CODE_GOAL_CHECKIN_MINUTES: value('Minutes until Claude checks on work that holds a goal up. `0` is never.'),
  CLAUDE_CODE_DISABLE_WORKFLOWS: flag('Takes workflows away.'),
  CLAUDE_CODE_WORKFLOW_PREFIX_STAGGER_MS: value("Milliseconds that a workflow's agents wait to share a cached prompt."),
  CLAUDE_CODE_PROCESS_WRAPPER: notFromRepository(
    value('A launcher for background processes. It outranks `processWrapper`.'),
  ),
});

const mcp = () => ({
  MCP_TIMEOUT: value('Milliseconds that a server may take to start.'),
  MCP_TOOL_TIMEOUT: value('Milliseconds that an MCP call may take.'),
  CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: value('Milliseconds that an MCP call may go without a sign of progress.'),
  CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: value('Milliseconds until an MCP call moves to the background. `0` is never.'),
  MAX_MCP_OUTPUT_TOKENS: value('The most tokens that an MCP call returns.'),
  ENABLE_TOOL_SEARCH: value('Loads MCP tools only when Claude searches for them.', 'true', 'false', 'auto'),
  ENABLE_CLAUDEAI_MCP_SERVERS: value('With `false`, the connectors of your claude.ai account stay out.', 'false'),
  CLAUDE_CODE_MCP_ALLOWLIST_ENV: flag('Gives local servers only basic variables and their own `env`.'),
  CLAUDE_AGENT_SDK_MCP_NO_PREFIX: flag('Names the tools of SDK servers without `mcp__server__`.'),
  MCP_CLIENT_SECRET: value('The OAuth client secret for a server that you add.'),
  MCP_OAUTH_CALLBACK_PORT: value('The port that an OAuth sign-in returns to.'),
  MCP_CONNECTION_NONBLOCKING: value('With `0`, the first prompt waits for servers to connect.', '0'),
  MCP_CONNECT_TIMEOUT_MS: value('Milliseconds that the first prompt waits for servers, if it does.'),
  MCP_SERVER_CONNECTION_BATCH_SIZE: value('How many local servers start at once.'),
  MCP_REMOTE_SERVER_CONNECTION_BATCH_SIZE: value('How many remote servers connect at once.'),
  MCP_DISCOVERY_CACHE: either("Remembers remote servers' tools, and connects at the first call."),
  MCP_DISCOVERY_CACHE_TTL_S: value('Seconds until remembered tools are refreshed.'),
  MCP_DISCOVERY_CACHE_MAX_STALE_S: value('Seconds until remembered tools are forgotten.'),
  MCP_DISCOVERY_CACHE_STRIKES: value('After how many failed refreshes remembered tools are forgotten.'),
  MCP_PROTOCOL_NEGOTIATION: value('Whether servers are asked for the newest protocol.', 'auto', 'legacy'),
  MCP_SDK_GENERATION: value('The generation of the MCP client.', 'v1', 'v2'),
});

const plugins = () => ({
  CLAUDE_CODE_PLUGIN_CACHE_DIR: notFromRepository(value('A folder in place of `~/.claude/plugins`.')),
  CLAUDE_CODE_PLUGIN_SEED_DIR: notFromRepository(value('Read-only folders of plugins that are installed already.')),
  CLAUDE_CODE_PLUGIN_GIT_TIMEOUT_MS: value('Milliseconds that git may take to fetch a plugin.'),
  CLAUDE_CODE_PLUGIN_KEEP_MARKETPLACE_ON_FAILURE: flag('Keeps the old copy of a marketplace that cannot be updated.'),
  CLAUDE_CODE_PLUGIN_PREFER_HTTPS: flag('Clones from GitHub over HTTPS, not SSH.'),
  CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: flag('Does not register the official marketplace.'),
  CLAUDE_CODE_ENABLE_BACKGROUND_PLUGIN_REFRESH: flag(
    'Lets a headless run pick up newly installed plugins between turns.',
  ),
  CLAUDE_CODE_SYNC_PLUGIN_INSTALL: flag('Has a headless run wait until its plugins are installed.'),
  CLAUDE_CODE_SYNC_PLUGIN_INSTALL_TIMEOUT_MS: value('Milliseconds that a headless run waits for its plugins.'),
  FORCE_AUTOUPDATE_PLUGINS: notFromRepository(flag('Updates plugins although `DISABLE_AUTOUPDATER` is set.')),
  CLAUDE_CODE_SYNC_PLUGINS: notFromRepository(flag('Downloads the plugins of your claude.ai account.')),
  CLAUDE_CODE_SYNC_SKILLS: notFromRepository(flag('Downloads the skills of your claude.ai account.')),
  CLAUDE_CODE_SYNC_SKILLS_WAIT_TIMEOUT_MS: value('Milliseconds that the first prompt waits for synced skills.'),
  CLAUDE_CODE_SYNC_SKILLS_INSTALL_TIMEOUT_MS: value('Milliseconds that a later download of skills may take.'),
  CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: flag('Removes the skills that come with Claude Code.'),
  CLAUDE_CODE_DISABLE_POLICY_SKILLS: notFromRepository(flag('Loads no managed skills.')),
});

const terminal = () => ({
  CLAUDE_CODE_NO_FLICKER: either('Draws the interface in fullscreen. It outranks `tui`.'),
  CLAUDE_CODE_DISABLE_ALTERNATE_SCREEN: flag('Never draws in fullscreen.'),
  CLAUDE_CODE_ALT_SCREEN_FULL_REPAINT: flag('Redraws the whole screen for every frame.'),
  CLAUDE_CODE_DISABLE_VIRTUAL_SCROLL: flag('Draws every message, even those out of view.'),
  CLAUDE_CODE_DISABLE_MOUSE: flag('Leaves the mouse to the terminal.'),
  CLAUDE_CODE_DISABLE_MOUSE_CLICKS: flag('Uses the mouse only to scroll.'),
  CLAUDE_CODE_SCROLL_SPEED: value('A factor on the mouse wheel, up to 20.'),
  CLAUDE_CODE_NATIVE_CURSOR: flag("Shows the terminal's own cursor in the prompt."),
  CLAUDE_CODE_ACCESSIBILITY: flag('Keeps the real cursor visible, for screen magnifiers.'),
  CLAUDE_AX_SCREEN_READER: notFromRepository(either('Draws plain text, for screen readers.')),
  CLAUDE_AX_PREPARK_MS: notFromRepository(value('Milliseconds to pause before each line, for screen readers.')),
  CLAUDE_AX_STARTUP_QUIET_MS: notFromRepository(value('Milliseconds of quiet after the start, for screen readers.')),
  CLAUDE_AFK_TIMEOUT_MS: notFromRepository(value('Milliseconds until an unanswered question is passed over.')),
  CLAUDE_AFK_COUNTDOWN_MS: notFromRepository(value('Milliseconds of countdown before a question is passed over.')),
  CLAUDE_CODE_BS_AS_CTRL_BACKSPACE: either('Reads `^H` as Ctrl+Backspace.'),
  CLAUDE_CODE_DISABLE_TERMINAL_TITLE: flag("Leaves the terminal's title alone."),
  CLAUDE_CODE_FORCE_STRIKETHROUGH: flag('Assumes that the terminal can strike text through.'),
  CLAUDE_CODE_FORCE_SYNC_OUTPUT: flag('Assumes that the terminal has synchronized output.'),
  FORCE_HYPERLINK: either('Assumes that the terminal can show links.'),
  CLAUDE_CODE_TMUX_TRUECOLOR: presence('Uses all colors inside tmux.'),
  CLAUDE_CODE_SYNTAX_HIGHLIGHT: value('With `false`, diffs have no syntax colors.', 'false'),
  CLAUDE_CODE_HIDE_CWD: flag('Hides the folder from the start screen.'),
  IS_DEMO: presence('Hides your email and organization, and skips onboarding.'),
  CLAUDE_CODE_ENABLE_AWAY_SUMMARY: either('Recaps the session when you come back to it.'),
  CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: value('Suggests your next prompt.', 'true', 'false'),
  CLAUDE_CODE_DISABLE_NOTIFICATION_PRESENCE_CHECK: flag('Notifies you even while you are at the terminal.'),
  CLAUDE_CLIENT_PRESENCE_FILE: value('While this file exists, your phone is not notified.'),
  CLAUDE_CODE_AUTO_CONNECT_IDE: value('Connects to a running editor at the start.', 'true', 'false'),
  CLAUDE_CODE_IDE_HOST_OVERRIDE: value("The address of the editor's extension."),
  CLAUDE_CODE_IDE_SKIP_AUTO_INSTALL: flag("Does not install the editor's extension."),
  CLAUDE_CODE_IDE_SKIP_VALID_CHECK: flag("Trusts the editor's lock files unchecked."),
  DISABLE_COST_WARNINGS: flag('Does not warn about costs.'),
  DISABLE_DOCTOR_COMMAND: flag('Hides `/doctor`.'),
  DISABLE_EXTRA_USAGE_COMMAND: flag('Hides `/usage-credits`.'),
  DISABLE_FEEDBACK_COMMAND: flag('Takes away `/feedback`, `/bug` and `/share`.'),
  DISABLE_BUG_COMMAND: flag('The older name of `DISABLE_FEEDBACK_COMMAND`.'),
  DISABLE_INSTALL_GITHUB_APP_COMMAND: flag('Hides `/install-github-app`.'),
  DISABLE_LOGIN_COMMAND: flag('Hides `/login`.'),
  DISABLE_LOGOUT_COMMAND: flag('Hides `/logout`.'),
  DISABLE_UPGRADE_COMMAND: flag('Hides `/upgrade`.'),
});

const sessions = () => ({
  CLAUDE_CONFIG_DIR: notFromRepository(value('A folder in place of `~/.claude`.')),
  CLAUDE_CODE_TMPDIR: notFromRepository(value("Where Claude Code's temporary files go.")),
  CLAUDE_CODE_PROJECT_DIR_NAME: notFromSettings('Names the folder that transcripts and notes are kept in.'),
  CLAUDE_CODE_SKIP_PROMPT_HISTORY: flag('Saves neither prompts nor transcripts.'),
  CLAUDE_CODE_FORCE_SESSION_PERSISTENCE: flag('Saves a session even if it was started from within another.'),
  CLAUDE_CODE_MAX_TURNS: value('The most turns that Claude may take, like `--max-turns`.'),
  CLAUDE_CODE_EXIT_AFTER_STOP_DELAY: value('Milliseconds of idleness after which an SDK session exits.'),
  CLAUDE_CODE_RESUME_INTERRUPTED_TURN: flag('Carries on with a turn that was cut short, on resuming.'),
  CLAUDE_CODE_RESUME_INTERRUPTED_TURN_MAX_AGE_MS: value('Milliseconds after which a turn that was cut short is left.'),
  CLAUDE_CODE_RESUME_PROMPT: value('What Claude is told when it carries on with a turn that was cut short.'),
  CLAUDE_CODE_USER_DIALOG_TIMEOUT_MS: notFromRepository(value('Milliseconds that a dialog waits for a remote client.')),
  CLAUDE_REMOTE_CONTROL_SESSION_NAME_PREFIX: value('What the names of Remote Control sessions start with.'),
  CCR_FORCE_BUNDLE: notFromRepository(flag('Has `claude --cloud` upload the repository, not clone it.')),
  CLAUDE_CODE_DISABLE_ADMIN_ENV_UNION: notFromSettings('Takes `env` from the highest managed source alone.'),
  DISABLE_AUTOUPDATER: flag('Updates only when you run `claude update`.'),
  DISABLE_UPDATES: flag('Never updates, not even for `claude update`.'),
  DISABLE_INSTALLATION_CHECKS: flag('Does not warn about an unusual installation.'),
  CLAUDE_CODE_PACKAGE_MANAGER_AUTO_UPDATE: flag('Updates through Homebrew or WinGet unasked.'),
  DEBUG: flag('Writes a debug log, like `--debug`.'),
  CLAUDE_CODE_DEBUG_LOGS_DIR: notFromRepository(value('The file, not the folder, that the debug log goes to.')),
  CLAUDE_CODE_DEBUG_LOG_LEVEL: value(
    'The least that the debug log records.',
    'verbose',
    'debug',
    'info',
    'warn',
    'error',
  ),
  CLAUDECODE: value('Claude Code sets it to `1` for all that it runs.'),
  CLAUDE_CODE_CHILD_SESSION: value('Claude Code sets it to `1` for commands and hooks.'),
  CLAUDE_CODE_SESSION_ID: value('Claude Code sets it to the id of the session.'),
  CLAUDE_CODE_BRIDGE_SESSION_ID: value('Claude Code sets it to the id of the Remote Control session.'),
  CLAUDE_CODE_REMOTE_SESSION_ID: value('Claude Code sets it to the id of the cloud session.'),
  CLAUDE_EFFORT: value('Claude Code sets it to the effort level of the turn.'),
  CLAUDE_PID: value('Claude Code sets it to its own process id.'),
  CLAUDE_CODE_REMOTE: notFromSettings('Claude Code sets it to `true` in a cloud session.'),
  CLAUDE_CODE_ACCOUNT_UUID: notFromSettings('The host of a session sets it to the id of the account.'),
  CLAUDE_CODE_MESSAGING_SOCKET: notFromSettings("Claude Code sets it to the socket of the session's inbox."),
  CLAUDE_CODE_MESSAGING_TOKEN: notFromSettings("Claude Code sets it to the token for the session's inbox."),
});

const telemetry = () => ({
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: presence('Stops updates, telemetry, error reports and feedback.'),
  DISABLE_TELEMETRY: presence('Sends Anthropic no usage statistics.'),
  DO_NOT_TRACK: flag('Sends Anthropic no usage statistics.'),
  DISABLE_ERROR_REPORTING: presence('Sends Anthropic no error reports.'),
  DISABLE_GROWTHBOOK: flag('Fetches no feature flags, and loses the features that need them.'),
  CLAUDE_CODE_DISABLE_FEEDBACK_SURVEY: flag('Never asks how a session went.'),
  CLAUDE_CODE_ENABLE_FEEDBACK_SURVEY_FOR_OTEL: flag('Sends the ratings of sessions to your own collector.'),
  CLAUDE_CODE_ENABLE_TELEMETRY: notFromRepository(flag('Turns OpenTelemetry on, for a collector of your own.')),
  CLAUDE_CODE_ENHANCED_TELEMETRY_BETA: notFromRepository(flag('Adds traces to OpenTelemetry.')),
  CLAUDE_CODE_PROPAGATE_TRACEPARENT: flag('Passes the trace context on through a proxy of your own.'),
  CLAUDE_CODE_OTEL_CONTENT_MAX_LENGTH: value('The most characters of content in one attribute.'),
  CLAUDE_CODE_OTEL_DIAG_STDERR: flag('Prints the errors of exporters.'),
  CLAUDE_CODE_OTEL_FLUSH_TIMEOUT_MS: value('Milliseconds to wait for spans to be sent.'),
  CLAUDE_CODE_OTEL_SHUTDOWN_TIMEOUT_MS: value('Milliseconds to wait for exporters on exit.'),
  CLAUDE_CODE_OTEL_HEADERS_HELPER_DEBOUNCE_MS: value('Milliseconds until `otelHeadersHelper` runs again.'),
  OTEL_METRICS_EXPORTER: value('Where metrics go.', 'otlp', 'prometheus', 'console', 'none'),
  OTEL_LOGS_EXPORTER: value('Where events go.', 'otlp', 'console', 'none'),
  OTEL_TRACES_EXPORTER: value('Where traces go.', 'otlp', 'console', 'none'),
  ...otlp('OTEL_EXPORTER_OTLP', 'all telemetry'),
  ...otlp('OTEL_EXPORTER_OTLP_METRICS', 'metrics'),
  ...otlp('OTEL_EXPORTER_OTLP_LOGS', 'events'),
  ...otlp('OTEL_EXPORTER_OTLP_TRACES', 'traces'),
  OTEL_EXPORTER_OTLP_METRICS_TEMPORALITY_PREFERENCE: value(
    'Whether metrics are changes or totals.',
    'delta',
    'cumulative',
  ),
  OTEL_METRIC_EXPORT_INTERVAL: value('Milliseconds between exports of metrics.'),
  OTEL_LOGS_EXPORT_INTERVAL: value('Milliseconds between exports of events.'),
  OTEL_TRACES_EXPORT_INTERVAL: value('Milliseconds between exports of traces.'),
  OTEL_RESOURCE_ATTRIBUTES: value('Labels for all telemetry, as `key=value` with commas between.'),
  OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT: value('The most characters in any attribute.'),
  OTEL_LOG_USER_PROMPTS: flag('Exports the text of your prompts.'),
  OTEL_LOG_ASSISTANT_RESPONSES: either("Exports the text of Claude's answers."),
  OTEL_LOG_TOOL_DETAILS: flag('Exports the arguments and errors of tool calls.'),
  OTEL_LOG_TOOL_CONTENT: flag('Exports all that goes into and comes out of tools.'),
  OTEL_LOG_RAW_API_BODIES: flag('Exports whole requests and responses; `file:<folder>` saves them instead.'),
  OTEL_METRICS_INCLUDE_ACCOUNT_UUID: value('Labels metrics with the account.', 'true', 'false'),
  OTEL_METRICS_INCLUDE_ENTRYPOINT: value('Labels metrics with how the session was started.', 'true', 'false'),
  OTEL_METRICS_INCLUDE_RESOURCE_ATTRIBUTES: value('Labels metrics with `OTEL_RESOURCE_ATTRIBUTES`.', 'true', 'false'),
  OTEL_METRICS_INCLUDE_SESSION_ID: value('Labels metrics with the session.', 'true', 'false'),
  OTEL_METRICS_INCLUDE_VERSION: value('Labels metrics with the version of Claude Code.', 'true', 'false'),
});

const system = () => ({
  HOME: notFromRepository(value('The home folder.')),
  TMPDIR: notFromRepository(value("The system's folder for temporary files.")),
  XDG_CONFIG_HOME: notFromRepository(value('The folder in which programs keep their configuration.')),
});

/** The variables that mean something to Claude Code. `env` may set any other too. */
export const environmentVariables = once(
  (): ReadonlyMap<string, EnvironmentVariable> =>
    new Map(
      [
        authentication,
        providers,
        models,
        requests,
        context,
        tools,
        agents,
        mcp,
        plugins,
        terminal,
        sessions,
        telemetry,
        system,
      ].flatMap((topic) => Object.entries(topic())),
    ),
);
