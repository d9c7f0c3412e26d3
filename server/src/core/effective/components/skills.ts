import { BUNDLED_SKILLS } from '#schemas/catalog/built-ins';
import { HELD_COMMAND_NAMES, isAccountSkillsFolder, MAX_LISTED_DESCRIPTION } from '#schemas/catalog/loading';
import { isOn } from '#schemas/frontmatter';
import { textAt, writtenAt } from '../../shape/site';
import { valueOf } from '../../syntax/tree';
import type { Host } from '../../text/host';
import { basename, dirname } from '../../text/paths';
import { slice } from '../../text/span';
import { code } from '../../text/wording';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, firstWins, invalid, isLoaded, overriddenBy, type Entry, type Fate } from '../entry';
import { environmentLock } from '../environment';
import { pluginOnlyLock } from '../locks';
import { droppedFile } from '../written';
import { awaitsPaths, fieldText } from './fields';
import { skillFiles, type SkillFile } from './skill-files';

/** A skill or a legacy command. */
export interface SkillEntry extends Entry, SkillFile {
  /** As in the `/` menu. */
  readonly name: string;
  readonly description: string;
  /** How many characters its line in the list of skills adds to every conversation. */
  readonly characters: number;
}

type Candidate = SkillFile & Entry;

const MAX_FIRST_LINE = 100;

export function resolveSkills(configuration: Configuration): SkillEntry[] {
  const { host } = configuration.workspace;
  const switchedOff = new Set(configuration.plugins.flatMap(({ switchesOff }) => switchesOff ?? []));
  const found = skillFiles(configuration).map((file) => ({ ...file, ...fateOf(configuration, file, switchedOff) }));
  const distinct = firstWins(
    found,
    (skill) => fileKey(host, skill),
    ({ id }) => `the same file is loaded as ${code(id)}`,
  );
  const settled = firstWins(
    withScopedIds(distinct),
    // A skill that waits for a path takes no other's place.
    ({ id, status }) => `${status === 'conditional'} ${id}`,
    (winner, loser) => overriddenBy(winner.kind, winner, loser),
  );
  const taken = new Set(settled.filter(isListed).map(({ id }) => id));
  return settled.map((skill) => {
    const named = { ...skill, name: claimName(skill, taken), description: descriptionOf(skill) };
    const entry = { ...named, ...(isLoaded(skill) && visibility(configuration, named)) };
    return { ...entry, characters: charactersOf(configuration, entry) };
  });
}

/** A file loads once however many links lead to it, and once more for each plugin that holds it below its top. */
function fileKey(host: Host, { file, id, plugin, listing }: SkillFile): string {
  if (listing) return id;
  return `${plugin && dirname(file) !== plugin.root ? plugin.id : ''} ${host.realPath(file)}`;
}

const isListed = ({ status }: Fate) => status === 'active' || status === 'hidden';

function fateOf(configuration: Configuration, skill: SkillFile, switchedOff: ReadonlySet<string>): Fate {
  const { document, scope, kind, id, file } = skill;
  const isOwnSkill = kind === 'skill' && scope !== 'plugin';
  // The lock spares managed skills, but not managed commands.
  const isManagedCommand = kind === 'command' && scope === 'managed';
  const part = isOwnSkill && scope === 'managed' ? 'managed-skills' : 'skills';
  const refusal =
    droppedFile(document) ??
    environmentLock(configuration, skill.isAdded ? 'flags' : part) ??
    pluginOnlyLock(configuration, 'skills', isManagedCommand ? 'user' : scope);
  if (refusal || !isOwnSkill) return refusal ?? ACTIVE;
  if (isAccountSkillsFolder(id)) return invalid('Claude Code keeps this folder for the skills of your account');
  if (switchedOff.has(dirname(file))) return disabled('`enabledPlugins` turns off the plugin in this folder');
  return awaitsPaths(document) ?? ACTIVE;
}

/** A skill of an added folder gives way by taking that folder's name as a prefix. */
function withScopedIds(skills: readonly Candidate[]): Candidate[] {
  const ids = new Set(
    skills.filter((skill) => isListed(skill) && !skill.isAdded && skill.kind === 'skill').map(({ id }) => id),
  );
  return skills.map((skill) =>
    skill.isAdded && skill.kind === 'skill' && ids.has(skill.id)
      ? { ...skill, id: `${basename(skill.document.place.root)}:${skill.id}` }
      : skill,
  );
}

function claimName(skill: Candidate, taken: Set<string>): string {
  const { id, wanted } = skill;
  if (!wanted || /\s/.test(wanted) || BUNDLED_SKILLS.has(wanted) || HELD_COMMAND_NAMES.has(wanted)) return id;
  // One that is overridden still takes its name from the others.
  if (!isListed(skill) && skill.status !== 'overridden') return wanted;
  if (taken.has(wanted)) return id;
  taken.add(wanted);
  return wanted;
}

function descriptionOf({ document, listing, kind, scope }: SkillFile): string {
  const given = textAt(listing, 'description') ?? (document.frontmatter && fieldText(document, 'description')?.trim());
  if (given) return given;
  const body = textAt(listing, 'content') ?? slice(document.text, document.body);
  const [firstLine = ''] = /\S.*/.exec(body) ?? [];
  const line = firstLine.trim().replace(/^#+\s+/, '');
  if (line) return line.length > MAX_FIRST_LINE ? `${line.slice(0, MAX_FIRST_LINE - 3)}...` : line;
  if (scope === 'plugin') return `Plugin ${kind}`;
  return kind === 'skill' ? 'Skill' : 'Custom command';
}

function overrideOf({ settings }: Configuration, { id, scope }: SkillFile) {
  return scope === 'plugin' ? undefined : settings.values.skillOverrides?.[id];
}

function visibility(configuration: Configuration, skill: Candidate & { readonly name: string }): Fate | undefined {
  if (overrideOf(configuration, skill) === 'off') return disabled('`skillOverrides` turns it off');
  if (skill.status !== 'active') return undefined;
  if (/\s/.test(skill.name)) return { status: 'hidden', reason: 'the `/` menu leaves out a name with a space' };
  // Any value but a true one hides it, a blank or a bad one too.
  const invocable = writtenAt(skill.document.data, 'user-invocable');
  return invocable && !isOn(valueOf(invocable.node))
    ? { status: 'hidden', reason: 'only Claude can invoke it' }
    : undefined;
}

function charactersOf(configuration: Configuration, skill: Omit<SkillEntry, 'characters'>): number {
  const { document, id, description } = skill;
  const override = overrideOf(configuration, skill);
  const isManual = override === 'user-invocable-only' || isOn(fieldText(document, 'disable-model-invocation'));
  if (!isListed(skill) || isManual) return 0;
  if (override === 'name-only') return `- ${id}\n`.length;
  const text = [description, fieldText(document, 'when_to_use')].filter(Boolean).join(' - ');
  const limit = configuration.settings.values.skillListingMaxDescChars ?? MAX_LISTED_DESCRIPTION;
  return `- ${id}: \n`.length + Math.min(text.length, limit);
}
