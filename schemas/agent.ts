import * as z from 'zod/mini';
import { modelName } from './catalog/models';
import { permissionMode } from './catalog/modes';
import { about, choice, withFacts } from './facts';
import { effort, flag, listOf, nameOf, orBlank } from './frontmatter';
import { hooks } from './hooks';
import { table } from './table';

const COLORS = {
  red: 'Red.',
  blue: 'Blue.',
  green: 'Green.',
  yellow: 'Yellow.',
  purple: 'Purple.',
  orange: 'Orange.',
  pink: 'Pink.',
  cyan: 'Cyan.',
};

const FIELDS = {
  name: () =>
    about(
      z
        .string()
        .check(z.minLength(1), z.regex(/^(?!-)[^:]*$/, 'must be a name without ":" that does not start with "-"')),
      "What Claude, rules and hooks call the agent. The file's name plays no part.",
      { faultCosts: 'file' },
    ),
  description: () =>
    about(z.string().check(z.minLength(1)), 'When to hand work to this agent. Claude chooses agents by this text.', {
      faultCosts: 'file',
    }),
  tools: () =>
    about(listOf('agent-tools'), 'The only tools that the agent gets. Without this field it gets them all.', {
      page: 'sub-agents#available-tools',
    }),
  disallowedTools: () =>
    about(listOf('withheld-rules'), 'Tools that the agent does not get, even if `tools` lists them.', {
      page: 'sub-agents#available-tools',
    }),
  model: () =>
    about(orBlank(modelName({ inherit: 'The model of the main conversation.' })), 'The model that the agent uses.', {
      default: 'inherit',
      page: 'sub-agents#choose-a-model',
    }),
  effort: () =>
    about(effort(), "How hard the agent thinks. By default, the session's level.", {
      page: 'model-config#adjust-effort-level',
    }),
  permissionMode: () =>
    about(orBlank(permissionMode()), "How the agent's tool calls are approved.", {
      page: 'sub-agents#permission-modes',
    }),
  maxTurns: () =>
    about(
      orBlank(z.int().check(z.positive()), z.string()),
      'How many requests to the model the agent may make before it is stopped.',
    ),
  skills: () =>
    about(listOf('skill'), "Skills whose whole text is in the agent's context from the start.", {
      page: 'sub-agents#preload-skills-into-subagents',
    }),
  mcpServers: () =>
    about(
      orBlank(z.array(z.union([nameOf('mcp-server'), z.record(z.string(), z.unknown())]))),
      'MCP servers for this agent: a list of names of configured servers, or of `name: definition` entries.',
      { page: 'sub-agents#scope-mcp-servers-to-a-subagent' },
    ),
  hooks: () =>
    about(orBlank(hooks()), 'Hooks that apply while the agent runs. `Stop` here means `SubagentStop`.', {
      page: 'sub-agents#hooks-in-subagent-frontmatter',
    }),
  memory: () =>
    about(
      orBlank(
        choice({
          user: 'In `~/.claude/agent-memory/`, for all your projects.',
          project: 'In `.claude/agent-memory/`, to be committed.',
          local: 'In `.claude/agent-memory-local/`, for this checkout alone.',
        }),
      ),
      'Gives the agent a folder of notes that outlasts the session.',
      { page: 'sub-agents#enable-persistent-memory' },
    ),
  background: () => about(flag(), 'Always runs the agent in the background.', { default: false }),
  isolation: () =>
    about(
      orBlank(choice({ worktree: 'In a temporary git worktree.', remote: 'In a cloud environment.' })),
      'Has the agent work on its own copy of the repository.',
    ),
  color: () => about(orBlank(choice(COLORS)), "The agent's colour in the transcript and the task list."),
  initialPrompt: () =>
    about(orBlank(z.string()), 'The first prompt, sent by itself, when this agent runs the whole session.'),
  omitClaudeMd: () =>
    about(flag(), "Keeps user, project and local `CLAUDE.md` files out of the subagent's context.", { default: false }),
  autoCompactWindow: () =>
    about(
      orBlank(z.int().check(z.minimum(100_000))),
      "The number of tokens at which the subagent's conversation is compacted. It can only lower the session's limit.",
    ),
  observer: () =>
    about(
      orBlank(z.string()),
      "Up to four agents, with commas between them, that watch this one's work from the background.",
    ),
  observerMessage: () => about(orBlank(z.string()), 'Text added to each report that an `observer` receives.'),
  experimental: () => about(z.unknown(), 'Options that may change or go in any release.'),
};

const FACTS = {
  page: 'sub-agents#supported-frontmatter-fields',
  mistakenKeys: {
    'allowed-tools': 'tools',
    allowedTools: 'tools',
    allowed_tools: 'tools',
    mode: 'permissionMode',
    mcp: 'mcpServers',
    'agent-type': 'name',
    agentType: 'name',
    when_to_use: 'description',
    'when-to-use': 'description',
    whenToUse: 'description',
  },
};

/** The frontmatter of a file in `agents/`. */
export const agent = () => withFacts(table(FIELDS, ['name', 'description']), FACTS);
