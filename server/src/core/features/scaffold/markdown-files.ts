// The recipes that make one Markdown file.
import { BUILT_IN_AGENTS, BUILT_IN_COMMANDS, BUILT_IN_OUTPUT_STYLES, BUNDLED_SKILLS } from '#schemas/catalog/built-ins';
import { isAccountSkillsFolder } from '#schemas/catalog/loading';
import type { Configuration } from '../../effective/configuration';
import { FENCE } from '../../syntax/frontmatter';
import { join } from '../../text/paths';
import { span } from '../../text/span';
import { capitalized, code } from '../../text/wording';
import { folderHomes, pickHome, pluginHomes } from './homes';
import { malformedName, occupiedPath, takenName } from './names';
import { inYaml } from './quoting';
import { input, pick, type Blueprint, type Dialogue } from './recipe';
import { SKILL_FILE } from '../../workspace/plugin-layout';

export function* newSkill(configuration: Configuration): Dialogue<Blueprint> {
  const homes = [...folderHomes(configuration, 'skills'), ...pluginHomes(configuration, 'skill', 'skills')];
  const { path, scope } = yield* pickHome(configuration, homes, 'skills');
  const isOwn = scope !== 'plugin';
  const name = yield* input({
    field: 'name',
    prompt: 'Name the skill. You will run it from the / menu.',
    example: 'draft-changelog',
    problemWith: (answer) =>
      malformedName(answer) ??
      occupiedPath(configuration, join(path, answer)) ??
      (isOwn ? takenSkillName(configuration, answer) : undefined),
    warningOn: (answer) =>
      isOwn && (BUNDLED_SKILLS.has(answer) || BUILT_IN_COMMANDS.has(answer)) ? builtIn(`/${answer}`) : undefined,
  });
  const description = yield* describe(
    'What does it do, and when should Claude use it?',
    'Drafts the changelog from the commits. Use when preparing a release.',
  );
  return markdownFile(join(path, name, SKILL_FILE), {
    fields: { name, description },
    placeholder: 'Say what Claude should do, step by step.',
    summary: isOwn ? `Run the new skill as ${code(`/${name}`)} in Claude Code.` : `The plugin now has ${code(name)}.`,
  });
}

export function takenSkillName(configuration: Configuration, name: string, except?: string): string | undefined {
  if (isAccountSkillsFolder(name)) return 'Claude Code keeps this folder for the skills of your account.';
  const namesakes = configuration.skills.filter((each) => each.file !== except && [each.id, each.name].includes(name));
  return takenName(configuration, namesakes[0]?.kind ?? 'skill', namesakes);
}

const TOOL_SETS = [
  {
    key: 'read',
    label: 'Read only',
    detail: 'It can read and search files, and nothing else.',
    tools: 'Read, Grep, Glob',
  },
  { key: 'all', label: 'Every tool', detail: 'It can also edit files and run commands, under your permission rules.' },
];

export function* newAgent(configuration: Configuration): Dialogue<Blueprint> {
  const homes = [...folderHomes(configuration, 'agents'), ...pluginHomes(configuration, 'agent', 'agents')];
  const { path, scope } = yield* pickHome(configuration, homes, 'agents');
  const { tools } = yield* pick('tools', 'What may it do?', TOOL_SETS);
  const rivals = scope === 'plugin' ? [] : configuration.agents;
  const name = yield* input({
    field: 'name',
    prompt: 'Name the agent.',
    example: 'security-reviewer',
    problemWith: (answer) =>
      unfitFileName(configuration, path, answer) ?? takenName(configuration, 'agent', named(rivals, answer)),
    warningOn: (answer) => (scope !== 'plugin' && BUILT_IN_AGENTS.has(answer) ? builtIn(answer) : undefined),
  });
  const description = yield* describe(
    'When should Claude hand a task to it?',
    'Looks for security flaws. Use after changes to sign-in or payments.',
  );
  return markdownFile(join(path, `${name}.md`), {
    fields: { name, description, tools },
    placeholder: 'Tell the agent who it is, how to work and what to report.',
    summary: `Claude can now hand tasks to ${code(name)}.`,
  });
}

export function* newOutputStyle(configuration: Configuration): Dialogue<Blueprint> {
  const folder = 'output-styles';
  const homes = [...folderHomes(configuration, folder), ...pluginHomes(configuration, 'output-style', folder)];
  const { path, scope } = yield* pickHome(configuration, homes);
  const rivals = scope === 'plugin' ? [] : configuration.outputStyles;
  const name = yield* input({
    field: 'name',
    prompt: 'Name the style.',
    example: 'diagrams-first',
    problemWith: (answer) =>
      unfitFileName(configuration, path, answer) ?? takenName(configuration, 'style', named(rivals, answer)),
    warningOn: (answer) => (scope !== 'plugin' && BUILT_IN_OUTPUT_STYLES.has(answer) ? builtIn(answer) : undefined),
  });
  const description = yield* describe(
    'Describe it in a line, for the picker.',
    'Starts each explanation with a diagram',
  );
  return markdownFile(join(path, `${name}.md`), {
    fields: { name, description, 'keep-coding-instructions': true },
    placeholder: 'Say how Claude should write its replies.',
    summary: `The style ${code(name)} applies once you select it, with \`/config\` or the \`outputStyle\` setting.`,
  });
}

export function* newRule(configuration: Configuration): Dialogue<Blueprint> {
  const { path } = yield* pickHome(configuration, folderHomes(configuration, 'rules'));
  const name = yield* input({
    field: 'name',
    prompt: 'Name the topic of the instructions.',
    example: 'testing',
    problemWith: (answer) => unfitFileName(configuration, path, answer),
  });
  const typed = yield* input({
    field: 'paths',
    prompt: 'For which files? Type globs with commas between them, or nothing for every conversation.',
    example: 'src/**/*.ts, test/**',
  });
  // A comma between braces belongs to its glob, and a glob that starts with `./` would never match.
  const paths = typed.split(/,(?![^{]*\})/).flatMap((glob) => glob.trim().replace(/^(?:\.\/)+/, '') || []);
  const when = paths.length > 0 ? 'once it works on a file that matches' : 'in every conversation';
  return markdownFile(join(path, `${name}.md`), {
    fields: { paths: paths.length > 0 ? paths : undefined },
    heading: capitalized(name.replaceAll('-', ' ')),
    placeholder: 'Say what Claude should keep to, one point a line.',
    summary: `Claude reads ${code(`${name}.md`)} ${when}.`,
  });
}

export const describe = (prompt: string, example: string): Dialogue<string> =>
  input({
    field: 'description',
    prompt,
    example,
    problemWith: (answer) => (answer ? undefined : 'Type a description.'),
  });

const unfitFileName = (configuration: Configuration, folder: string, name: string) =>
  malformedName(name) ?? occupiedPath(configuration, join(folder, `${name}.md`));

const named = <Each extends { name: string }>(entries: readonly Each[], name: string) =>
  entries.filter((entry) => entry.name === name);

const builtIn = (name: string) =>
  `Claude Code has a ${code(name)} of its own, and only one of the two can have the name.`;

interface Content {
  readonly fields: Readonly<Record<string, string | boolean | readonly string[] | undefined>>;
  readonly heading?: string;
  /** It is selected, so that the first key replaces it. */
  readonly placeholder: string;
  readonly summary: string;
}

function markdownFile(file: string, { fields, heading, placeholder, summary }: Content): Blueprint {
  const lines = Object.entries(fields).flatMap(([key, value]) => {
    if (typeof value === 'object') return [`${key}:`, ...value.map((item) => `  - ${inYaml(item)}`)];
    return value === undefined ? [] : `${key}: ${typeof value === 'string' ? inYaml(value) : value}`;
  });
  const head = [...(lines.length > 0 ? [FENCE, ...lines, FENCE, ''] : []), ...(heading ? [`# ${heading}`, ''] : [])];
  const text = [...head, placeholder, ''].join('\n');
  const start = text.lastIndexOf(placeholder);
  return {
    files: [{ file, text }],
    edits: [],
    cursor: { file, span: span(start, start + placeholder.length) },
    summary,
  };
}
