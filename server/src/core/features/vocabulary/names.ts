import { BUILT_IN_AGENTS, BUILT_IN_OUTPUT_STYLES, BUNDLED_SKILLS, type BuiltIn } from '#schemas/catalog/built-ins';
import { pluginAgents } from '../../effective/components/agents';
import { pluginSkills } from '../../effective/components/skill-files';
import type { Configuration } from '../../effective/configuration';
import { isLoaded, type Entry, type Origin } from '../../effective/entry';
import { Plugin } from '../../effective/plugins/plugin';
import type { PluginEntry } from '../../effective/plugins/plugins';
import { textAt } from '../../shape/site';
import { touches } from '../../text/span';
import { code, escapeMarkdown } from '../../text/wording';
import { paragraphs, shortPath } from '../phrases';
import { agentsAround, skillsAround } from './components';
import { configurationOf, distinct, type Point, type Term } from './term';

/** A term for something that a file defines. `description` is that file's text. */
export function entryTerm(
  configuration: Configuration,
  name: string,
  entry: Origin & Pick<Entry, 'reason'>,
  description?: string,
): Term {
  const origin = () => `From ${code(shortPath(configuration, entry.file))}`;
  return {
    name,
    kind: 'name',
    detail: entry.scope,
    help: () =>
      paragraphs(description && escapeMarkdown(description), `${origin()}${entry.reason ? `: ${entry.reason}` : ''}.`),
  };
}

/** The plugin that the file is part of. While it is being written it is seldom installed, so no list has it. */
export const ownPlugins = ({ workspace, document: { place } }: Point): Plugin[] =>
  place.scope === 'plugin' ? [new Plugin(workspace, place.root, '')] : [];

type Described = Origin & { readonly name: string; readonly description: string | undefined };

function namesOf<Each extends Described>(
  point: Point,
  entries: readonly Each[],
  builtIns: ReadonlyMap<string, BuiltIn>,
  nameOf = (entry: Each) => entry.name,
): Term[] {
  const configuration = configurationOf(point);
  return distinct([
    ...entries.map((entry) => entryTerm(configuration, nameOf(entry), entry, entry.description)),
    ...[...builtIns].map(([name, { help }]): Term => ({ name, kind: 'name', detail: 'built in', help: () => help })),
  ]);
}

export function agentTerms(point: Point): Term[] {
  const agents = [...ownPlugins(point).flatMap(pluginAgents), ...agentsAround(point.workspace, point.document.file)];
  return namesOf(point, agents.filter(isLoaded), BUILT_IN_AGENTS);
}

export const outputStyleTerms = (point: Point): Term[] =>
  namesOf(point, configurationOf(point).outputStyles.filter(isLoaded), BUILT_IN_OUTPUT_STYLES);

/** By the name of the folder, which works everywhere; the one in the `/` menu does not. */
export function skillTerms(point: Point): Term[] {
  const configuration = configurationOf(point);
  const own = ownPlugins(point)
    .flatMap((plugin) => pluginSkills(configuration, plugin))
    .map((skill) => ({ name: skill.id, description: skill.text.description, ...skill }));
  const skills = [...own, ...skillsAround(point.workspace, point.document.file).filter(isLoaded)];
  return namesOf(point, skills, BUNDLED_SKILLS, ({ id }) => id);
}

export function pluginTerms(point: Point): Term[] {
  const configuration = configurationOf(point);
  return configuration.plugins
    .filter((entry) => !isBeingTyped(point, entry))
    .map((entry) => entryTerm(configuration, entry.id, entry, textAt(entry.plugin?.manifest?.root, 'description')));
}

const isBeingTyped = ({ document, offset }: Point, { file, span, plugin }: PluginEntry) =>
  !plugin && file === document.file && touches(span, offset);
