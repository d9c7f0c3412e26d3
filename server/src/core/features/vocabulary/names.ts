import { BUILT_IN_AGENTS, BUILT_IN_OUTPUT_STYLES, BUNDLED_SKILLS, type BuiltIn } from '#schemas/catalog/built-ins';
import { configurationFor, type Configuration } from '../../effective/configuration';
import { isLoaded, type Entry } from '../../effective/entry';
import type { PluginEntry } from '../../effective/plugins/plugins';
import { textAt } from '../../shape/site';
import { shorten } from '../../text/paths';
import { touches } from '../../text/span';
import { code, escapeMarkdown } from '../../text/wording';
import { distinct, paragraphs, type Point, type Term } from './term';

const configurationAt = ({ workspace, document }: Point) => configurationFor(workspace, document);

/** A term for something that a file defines. `description` is that file's text. */
export function entryTerm(configuration: Configuration, name: string, entry: Entry, description?: string): Term {
  const { workspace, cwd } = configuration;
  const origin = () => `From ${code(shorten(entry.file, cwd, workspace.host.places.home))}`;
  return {
    name,
    kind: 'name',
    detail: entry.scope,
    help: () =>
      paragraphs(description && escapeMarkdown(description), `${origin()}${entry.reason ? `: ${entry.reason}` : ''}.`),
  };
}

interface Named extends Entry {
  readonly name: string;
  readonly description: string;
}

const namesOf =
  (section: (configuration: Configuration) => readonly Named[], builtIns: ReadonlyMap<string, BuiltIn>) =>
  (point: Point): Term[] => {
    const configuration = configurationAt(point);
    return distinct([
      ...section(configuration)
        .filter(isLoaded)
        .map((entry) => entryTerm(configuration, entry.name, entry, entry.description)),
      ...[...builtIns].map(([name, { help }]): Term => ({ name, kind: 'name', detail: 'built in', help: () => help })),
    ]);
  };

export const agentTerms = namesOf(({ agents }) => agents, BUILT_IN_AGENTS);

export const outputStyleTerms = namesOf(({ outputStyles }) => outputStyles, BUILT_IN_OUTPUT_STYLES);

/** By the name of the folder, which works everywhere; the one in the `/` menu does not. */
export const skillTerms = namesOf(
  ({ skills }) => skills.map((skill) => ({ ...skill, name: skill.id })),
  BUNDLED_SKILLS,
);

export function pluginTerms(point: Point): Term[] {
  const configuration = configurationAt(point);
  return configuration.plugins
    .filter((entry) => !isBeingTyped(point, entry))
    .map((entry) => entryTerm(configuration, entry.id, entry, textAt(entry.plugin?.manifest?.root, 'description')));
}

const isBeingTyped = ({ document, offset }: Point, { file, span, plugin }: PluginEntry) =>
  !plugin && file === document.file && touches(span, offset);
