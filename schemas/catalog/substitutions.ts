import type { FileKind } from '../files';
import { byName } from './names';

/** A piece of configuration in which Claude Code may put a value for `${NAME}`. */
export interface Usage {
  /** The Markdown of a file, a rule in `allowed-tools`, a hook's command or argument, or a server's definition. */
  readonly part: 'body' | 'grant' | 'hook' | 'server';
  readonly kind: FileKind;
  readonly inPlugin: boolean;
}

export interface Variable {
  readonly help: string;
  readonly page: string;
  /** The folder that it stands for, where the files tell. `owner` is the plugin, or else the skill. */
  readonly folder?: 'project' | 'skill' | 'owner';
  /** Elsewhere it stays as written, a shell turns it into empty text, or the hook does not run. */
  worksIn(usage: Usage): boolean;
}

export const SUBSTITUTIONS_PAGE = 'skills#available-string-substitutions';
const PLUGIN_PAGE = 'plugins-reference#environment-variables';

const isInvoked = (kind: FileKind) => kind === 'skill' || kind === 'command';

/** Whether `$ARGUMENTS`, `$ARGUMENTS[0]`, `$0` and the names in `arguments` are replaced. None takes braces. */
export const takesArguments = ({ part, kind }: Usage): boolean => part === 'body' && isInvoked(kind);

const isOfPlugin = ({ part, kind, inPlugin }: Usage) =>
  inPlugin && (part !== 'body' || isInvoked(kind) || kind === 'agent');

const isSkillHook = ({ part, kind }: Usage) => part === 'hook' && kind === 'skill';

/** They need their braces, except where a hook's shell reads them from its environment. */
export const VARIABLES: ReadonlyMap<string, Variable> = new Map(
  Object.entries<Variable>({
    CLAUDE_PROJECT_DIR: {
      help: 'The folder in which Claude Code was started, wherever it works now.',
      page: 'hooks#reference-scripts-by-path',
      folder: 'project',
      worksIn: (usage) => usage.part === 'hook' || usage.part === 'grant' || takesArguments(usage) || isOfPlugin(usage),
    },
    CLAUDE_SKILL_DIR: {
      help: "The folder that holds this skill's `SKILL.md`.",
      page: SUBSTITUTIONS_PAGE,
      folder: 'skill',
      worksIn: ({ part, kind }) => kind === 'skill' && (part === 'body' || part === 'grant'),
    },
    CLAUDE_PLUGIN_ROOT: {
      help: "The folder in which the plugin is installed. In the hooks of a skill outside a plugin, the skill's folder.",
      page: PLUGIN_PAGE,
      folder: 'owner',
      worksIn: (usage) => isOfPlugin(usage) || isSkillHook(usage),
    },
    CLAUDE_PLUGIN_DATA: {
      help: "A folder for the plugin's own data, which outlasts its updates.",
      page: 'plugins-reference#persistent-data-directory',
      worksIn: (usage) => isOfPlugin(usage) && !isSkillHook(usage),
    },
    CLAUDE_SESSION_ID: { help: 'The id of the session.', page: SUBSTITUTIONS_PAGE, worksIn: takesArguments },
    CLAUDE_EFFORT: {
      help: "The effort level, from `low` to `max`. A hook's shell has it only during a turn, as on a tool call.",
      page: SUBSTITUTIONS_PAGE,
      worksIn: (usage) => takesArguments(usage) || usage.part === 'hook',
    },
  }),
);

/** Variables that many published hooks use, although Claude Code has never set them. */
export const INVENTED_HOOK_VARIABLE =
  /^(?:CLAUDE_(?:FILE_PATHS?|FILE|TOOL_\w+|USER_PROMPT)|TOOL_(?:INPUT|OUTPUT|NAME)\w*)$/;

/** Names that people give to a variable by mistake, each with the real one. */
export const MISTAKEN_VARIABLES = byName({
  'PROJECT_DIR CLAUDE_PROJECT_ROOT CLAUDE_PROJECT_PATH CLAUDE_WORKSPACE': 'CLAUDE_PROJECT_DIR',
  'PLUGIN_ROOT CLAUDE_PLUGIN_DIR CLAUDE_PLUGIN_PATH': 'CLAUDE_PLUGIN_ROOT',
});
