import { names, nameSet } from './names';

/** An `@import` loads a file with one of these extensions, in any case, or with none. */
export const TEXT_EXTENSIONS = nameSet(`
  adoc asciidoc astro bash bat c cc cfg cjs clj cljc cljs cmake cmd conf config cpp cs css csv cts cxx dart diff edn ejs
  elm env erb erl ex exs f f90 f95 fish for go gql gradle graphql h hbs hpp hrl hs htm html hxx ini jade java js json jsx
  kt kts latex less lhs lock log lua make makefile md mjs ml mli mts org patch php pl pm properties proto ps1 pug py pyi
  pyw r rake rb rs rst sass sbt scala scss sh sql svelte swift tex text toml ts tsx txt vue xml yaml yml zsh`);

/** How many characters of a skill's description Claude sees, unless settings say otherwise. */
export const MAX_LISTED_DESCRIPTION = 1536;

export const MAX_IMPORT_HOPS = 4;

/** How much of the index of auto memory is loaded. */
export const AUTO_MEMORY_LIMITS = { lines: 200, characters: 25_000 } as const;

/** The built-in plugin that reads `AGENTS.md`. */
export const AGENTS_MD_PLUGIN = 'cc-plugin-agents-md@builtin';

/** A skill's `name` cannot take one of these, nor a bundled skill's. Its folder can. */
export const HELD_COMMAND_NAMES = nameSet(`
  agents auto-mode-setup autocompact clear color compact config context effort fast focus goal heapdump init insights
  keybindings-help list-agents mcp model output-style recap reload-plugins reload-skills rename security-review
  team-onboarding usage`);

/** Claude Code keeps this folder among the skills, in any case, for those of the user's account. */
export const isAccountSkillsFolder = (name: string): boolean => name.toLowerCase() === 'synced';

/** No subagent gets these, whatever its `tools` say; `ExitPlanMode` only one in plan mode. */
export const MAIN_CONVERSATION_TOOLS = nameSet(
  'AskUserQuestion EndConversation EnterPlanMode ExitPlanMode ScheduleWakeup WaitForMcpServers Workflow',
);

/** An agent with `memory` gets these on top of its `tools`. */
export const AGENT_MEMORY_TOOLS = names('Read Write Edit');

/** While the classifier of auto mode judges calls, it sets aside the allow rules that would let any code run. */
export const BROAD_GRANTS = {
  /** Every rule for one of these. */
  tools: nameSet('Agent CronCreate Monitor ScheduleWakeup'),
  /** A command rule for one of these, unless it goes on to name a script or a package. */
  runners: [
    ...names(
      'python node deno tsx ruby perl php lua npx bunx bun bash sh zsh fish pwsh iex ssh eval exec env xargs sudo',
    ),
    'npm run',
    'npm exec',
    'yarn run',
    'pnpm run',
    'pnpm dlx',
    'bun run',
  ],
} as const;

/** The settings for which a plugin may give a default. */
export const PLUGIN_SETTINGS = names('agent subagentStatusLine');

/** What a variable in `env` can keep from loading. `hooks` spares the managed ones, and `skills` covers commands. */
export type Loadable =
  | 'memory'
  | 'hooks'
  | 'mcp'
  | 'output-styles'
  | 'skills'
  | 'agents'
  /** Those of the managed folder, but not its commands. */
  | 'managed-skills'
  /** The skills of `--add-dir` and the agents of `--agents`, which `skills` and `agents` spare. */
  | 'flags';

export const LOADING_SWITCHES: Readonly<Record<string, readonly Loadable[]>> = {
  CLAUDE_CODE_SAFE_MODE: ['memory', 'hooks', 'mcp', 'output-styles', 'skills', 'agents', 'managed-skills', 'flags'],
  CLAUDE_CODE_SIMPLE: ['memory', 'hooks', 'mcp', 'skills', 'agents', 'managed-skills'],
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: ['memory'],
  CLAUDE_CODE_DISABLE_POLICY_SKILLS: ['managed-skills'],
};
