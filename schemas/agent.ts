import * as z from 'zod/mini';
import { AGENT_COLORS } from './catalog/colors';
import { modelName } from './catalog/models';
import { permissionMode } from './catalog/modes';
import { about, choice, tolerated, withFacts } from './facts';
import {
  effort,
  entries,
  frontmatterHooks,
  ignored,
  listOf,
  nameOf,
  orBlank,
  strictFlag,
  stringified,
  text,
  textForms,
} from './frontmatter';
import { mcpServer } from './mcp';
import { table } from './table';

const color = () =>
  withFacts(z.string(), {
    choices: Object.fromEntries(AGENT_COLORS.map((name) => [name, `Shows the agent in ${name}.`])),
    exhaustive: true,
  });

/** Of a string, Claude Code reads the leading digits, with commas between thousands, and a `k` after them. */
function count(minimum: number) {
  const isEnough = (written: string) =>
    parseInt(written.replaceAll(/,(?=\d{3})/g, '').replace(/k$/i, '000')) >= minimum;
  return stringified(
    z.int().check(z.minimum(minimum)),
    tolerated(z.string().check(z.refine(isEnough, `must be a whole number of at least ${minimum}`))),
  );
}

const inlineServer = () =>
  z
    .record(z.string(), mcpServer())
    .check(z.refine((entry) => Object.keys(entry).length === 1, 'must define exactly one server'));

const DESCRIPTION_HELP = 'When to hand work to this agent. Claude chooses agents by this text.';

const FIELDS = {
  name: () =>
    about(
      z
        .string()
        .check(
          z.minLength(1),
          z.maxLength(256),
          z.regex(/^(?!-)[^:]*$/, 'must be a name without `:` that does not start with `-`'),
        ),
      "What Claude, rules and hooks call the agent. The file's name plays no part.",
      { faultCosts: 'file' },
    ),
  description: () =>
    about(z.string().check(z.minLength(1)), DESCRIPTION_HELP, {
      faultCosts: 'file',
    }),
  tools: () =>
    about(
      listOf('agent-tools'),
      'The only tools that the agent gets. Without this field it gets them all; with the field left empty, none.',
      {
        page: 'sub-agents#available-tools',
      },
    ),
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
  maxTurns: () => about(count(1), 'How many requests to the model the agent may make before it is stopped.'),
  skills: () =>
    about(listOf('skill'), "Skills whose whole text is in the agent's context from the start.", {
      page: 'sub-agents#preload-skills-into-subagents',
    }),
  mcpServers: () =>
    about(
      orBlank(entries(z.union([nameOf('mcp-server'), inlineServer()]))),
      'MCP servers for this agent: a list of names of configured servers, or of `name: definition` entries.',
      { page: 'sub-agents#scope-mcp-servers-to-a-subagent' },
    ),
  hooks: () =>
    about(frontmatterHooks(), 'Hooks that apply while the agent runs. `Stop` here means `SubagentStop`.', {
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
  background: () => about(strictFlag(), 'Always runs the agent in the background.', { default: false }),
  isolation: () =>
    about(
      orBlank(choice({ worktree: 'In a temporary git worktree.', remote: 'In a cloud environment.' })),
      'Has the agent work on its own copy of the repository.',
    ),
  color: () => about(orBlank(color()), "The agent's colour in the transcript and the task list."),
  initialPrompt: () =>
    about(orBlank(z.string()), 'The first prompt, sent by itself, when this agent runs the whole session.'),
  omitClaudeMd: () =>
    about(strictFlag(), "Keeps user, project and local `CLAUDE.md` files out of the subagent's context.", {
      default: false,
    }),
  autoCompactWindow: () =>
    about(
      count(100_000),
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

const notInPlugins = () => ignored("A plugin's agent cannot set this. Copy the agent to `.claude/agents/` to use it.");
const fallbackDescription = () => about(text(), 'Stands in for a missing `description`.');

/** A plugin's agent loads whatever its frontmatter says, but may not widen its own powers. */
export const pluginAgent = () =>
  withFacts(
    table({
      ...FIELDS,
      name: () =>
        about(
          stringified(...textForms()),
          "What follows `<plugin>:` in the agent's name. Without it, the file's name is used.",
        ),
      description: () => about(text(), DESCRIPTION_HELP),
      when_to_use: fallbackDescription,
      'when-to-use': fallbackDescription,
      hooks: notInPlugins,
      mcpServers: notInPlugins,
      permissionMode: notInPlugins,
      initialPrompt: notInPlugins,
      observer: notInPlugins,
      observerMessage: notInPlugins,
    }),
    FACTS,
  );
