import * as z from 'zod/mini';
import { modelName } from './catalog/models';
import { about, choice, tolerated, withFacts } from './facts';
import {
  effort,
  entries,
  flag,
  flagForms,
  frontmatterHooks,
  globs,
  ignored,
  listOf,
  nameOf,
  orBlank,
  spelled,
  stringified,
  text,
  textForms,
} from './frontmatter';
import { table } from './table';

const FORK_PAGE = 'skills#run-skills-in-a-subagent';
const INVOKER_PAGE = 'skills#control-who-invokes-a-skill';

const FIELDS = {
  name: () => about(stringified(...textForms()), "The name in the `/` menu. Without it, the folder's name is used."),
  description: () => about(text(), 'What the skill does and when to use it. Claude chooses skills by this text.'),
  when_to_use: () =>
    about(
      orBlank(...textForms(), tolerated(z.array(text()))),
      'More on when to use the skill. Claude sees it after `description`: 1,536 characters of the two together.',
    ),
  'argument-hint': () =>
    about(
      orBlank(...textForms(), tolerated(z.array(z.any())), tolerated(z.record(z.string(), z.any()))),
      'The arguments to show beside the name in the `/` menu, such as `[file] [format]`.',
    ),
  arguments: () =>
    about(
      orBlank(z.string(), entries(z.string())),
      'Names for the arguments, in order and with spaces between them, so that the text can say `$name`.',
      { page: 'skills#pass-arguments-to-skills' },
    ),
  'disable-model-invocation': () =>
    about(flag(), 'Hides the skill from Claude, so that it runs only when you type its name.', {
      default: false,
      page: INVOKER_PAGE,
    }),
  'user-invocable': () =>
    about(
      z.union(flagForms()),
      'Whether you can run the skill from the `/` menu. With `false`, or any value that is not true, only Claude can.',
      {
        default: true,
        page: INVOKER_PAGE,
      },
    ),
  'allowed-tools': () =>
    about(
      listOf('granted-rules'),
      'Permission rules for calls that need no approval during the turn that runs the skill. Other tools stay available.',
      { page: 'skills#pre-approve-tools-for-a-skill' },
    ),
  'disallowed-tools': () =>
    about(listOf('withheld-rules'), 'Tools that Claude cannot use during the turn that runs the skill.'),
  disallowedTools: () =>
    about(listOf('withheld-rules'), 'Another name for `disallowed-tools`.', { aliasOf: 'disallowed-tools' }),
  model: () =>
    about(orBlank(modelName({ inherit: "Keeps the session's model." })), 'The model for the rest of the turn.'),
  effort: () =>
    about(effort(), "How hard the model thinks while the skill runs. By default, the session's level.", {
      page: 'model-config#adjust-effort-level',
    }),
  context: () =>
    about(
      orBlank(
        choice({ fork: 'In a subagent, which does not see the conversation.', inline: 'In the conversation itself.' }),
      ),
      'Where the skill runs.',
      { default: 'inline', page: FORK_PAGE },
    ),
  agent: () =>
    about(
      stringified(nameOf('agent'), tolerated(z.number())),
      'The subagent that runs the skill. It needs `context: fork`.',
      {
        default: 'general-purpose',
        page: FORK_PAGE,
      },
    ),
  background: () =>
    about(flag(), 'With `context: fork`, whether the conversation goes on while the subagent works.', {
      default: true,
      page: FORK_PAGE,
    }),
  hooks: () =>
    about(frontmatterHooks(), 'Hooks that start when the skill is invoked, and last for the rest of the session.', {
      page: 'hooks#hooks-in-skills-and-agents',
    }),
  paths: () => about(globs(), 'Globs. The skill is offered only once Claude works on a file that matches one.'),
  shell: () =>
    about(
      stringified(
        choice({ bash: 'Bash.', powershell: 'PowerShell, where that tool is enabled.' }),
        spelled(/^(bash|powershell)$/i, 'must be `bash` or `powershell`'),
      ),
      'The shell that runs each `` !`command` `` in the text.',
      { default: 'bash', page: 'skills#inject-dynamic-context' },
    ),
  metadata: () => about(z.unknown(), 'A map of data for your own tools. Claude Code does nothing with it.'),
  license: () => about(z.unknown(), "The skill's licence, for its readers. Claude Code does nothing with it."),
  compatibility: () =>
    about(z.unknown(), 'What the skill needs of its environment, for its readers. Claude Code does nothing with it.'),
};

const FACTS = {
  page: 'skills#frontmatter-reference',
  mistakenKeys: {
    tools: 'allowed-tools',
    args: 'arguments',
    desc: 'description',
    invocable: 'user-invocable',
    'disable-auto-invocation': 'disable-model-invocation',
    'disable-invocation': 'disable-model-invocation',
    'user-invoked': 'user-invocable',
    hint: 'argument-hint',
    globs: 'paths',
    applyTo: 'paths',
    when: 'when_to_use',
    fork: 'context',
    subagent: 'agent',
    subagent_type: 'agent',
  },
};

/** The frontmatter of a `SKILL.md`. */
export const skill = () => withFacts(table(FIELDS), FACTS);

export const pluginSkill = () =>
  withFacts(
    table({ ...FIELDS, paths: () => ignored("A plugin's skill is always offered, whatever files Claude works on.") }),
    FACTS,
  );

/** The frontmatter of a file in `commands/`. */
export const command = () =>
  withFacts(
    table({
      ...FIELDS,
      name: () => about(z.any(), 'Has no effect here: a command is named after its file.'),
      paths: () => ignored('A command is always offered. Only a skill can wait for matching files.'),
    }),
    FACTS,
  );
