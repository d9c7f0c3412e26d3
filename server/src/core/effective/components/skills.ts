import { BUNDLED_SKILLS } from '#schemas/catalog/built-ins';
import { HELD_COMMAND_NAMES, isAccountSkillsFolder, MAX_LISTED_DESCRIPTION } from '#schemas/catalog/loading';
import type { Scope } from '../../documents/place';
import { joined } from '../../text/groups';
import type { Host } from '../../text/host';
import { perString } from '../../text/memo';
import { basename, below, dirname } from '../../text/paths';
import { code } from '../../text/wording';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, firstWins, invalid, isLoaded, overriddenBy, type Entry, type Fate } from '../entry';
import { environmentLock } from '../environment';
import { pluginOnlyLock } from '../locks';
import { skillLists, type SkillFile } from './skill-files';

/** A skill or a legacy command. */
export interface SkillEntry extends Entry, SkillFile {
  /** As in the `/` menu. */
  readonly name: string;
  readonly description: string;
  /** How many characters its line in the list of skills adds to every conversation. */
  readonly characters: number;
}

/** An entry while it is being settled. Copying thousands of them at each step would take too long for a keystroke. */
type Candidate = { -readonly [Key in keyof SkillEntry]: SkillEntry[Key] };

export function resolveSkills(configuration: Configuration): SkillEntry[] {
  const { host } = configuration.workspace;
  const { skillOverrides = {}, skillListingMaxDescChars = MAX_LISTED_DESCRIPTION } = configuration.settings.values;
  const overrides = new Map(Object.entries(skillOverrides));
  const fateOf = admission(configuration);
  const distinct = firstWins(
    joined(skillLists(configuration)).map((file) => candidate(file, fateOf(file))),
    (skill) => fileKey(host, skill),
    ({ id }) => `the same file is loaded as ${code(id)}`,
  );
  const settled = firstWins(
    withScopedIds(configuration, distinct, overrides),
    // A skill that waits for a path takes no other's place.
    ({ id, status }) => (status === 'conditional' ? `\0${id}` : id),
    (winner, loser) => overriddenBy(winner.kind, winner, loser),
  );
  const taken = new Set(settled.filter(isListed).map(({ id }) => id));
  for (const skill of settled) {
    const override = skill.scope === 'plugin' ? undefined : overrides.get(skill.id);
    skill.name = claimName(skill, taken);
    if (isLoaded(skill)) Object.assign(skill, visibility(skill, override));
    if (isListed(skill)) skill.characters = charactersOf(skill, override, skillListingMaxDescChars);
  }
  return settled;
}

function candidate(skill: SkillFile, { status, reason }: Fate): Candidate {
  const { kind, id, wanted, text, plugin, listing, isAdded, scope, file, span, document } = skill;
  const description = text.description ?? standInDescription(skill);
  return {
    kind,
    id,
    wanted,
    text,
    plugin,
    listing,
    isAdded,
    scope,
    file,
    span,
    document,
    status,
    reason,
    name: id,
    description,
    characters: 0,
  };
}

/** A file loads once however many links lead to it, and once more for each plugin that holds it below its top. */
function fileKey(host: Host, { file, id, plugin, listing }: SkillFile): string {
  if (listing) return id;
  return plugin && dirname(file) !== plugin.root ? `${plugin.id} ${host.realPath(file)}` : host.realPath(file);
}

const OVERRIDDEN_OFF = disabled('`skillOverrides` turns it off');

const isListed = ({ status }: Fate) => status === 'active' || status === 'hidden';

/** Tells what becomes of a skill before it meets the others. */
function admission(configuration: Configuration): (skill: SkillFile) => Fate {
  const switchedOff = new Set(configuration.plugins.flatMap(({ switchesOff }) => switchesOff ?? []));
  const environmentLockOn = perString((part: 'flags' | 'skills' | 'managed-skills') =>
    environmentLock(configuration, part),
  );
  const policyLockOn = perString((scope: Scope) => pluginOnlyLock(configuration, 'skills', scope));
  return ({ text, scope, kind, id, file, isAdded }) => {
    const isOwnSkill = kind === 'skill' && scope !== 'plugin';
    const part = isOwnSkill && scope === 'managed' ? 'managed-skills' : 'skills';
    // The lock spares managed skills, but not managed commands.
    const lockedAs = kind === 'command' && scope === 'managed' ? 'user' : scope;
    const refusal = text.dropped ?? environmentLockOn(isAdded ? 'flags' : part) ?? policyLockOn(lockedAs);
    if (refusal || !isOwnSkill) return refusal ?? ACTIVE;
    if (isAccountSkillsFolder(id)) return invalid('Claude Code keeps this folder for the skills of your account');
    const isSwitchedOff = switchedOff.size > 0 && switchedOff.has(dirname(file));
    return isSwitchedOff ? disabled('`enabledPlugins` turns off the plugin in this folder') : (text.waiting ?? ACTIVE);
  };
}

/** A skill of an added folder gives way by taking that folder as a prefix, and its description says so. */
function withScopedIds(
  { cwd }: Configuration,
  skills: readonly Candidate[],
  overrides: ReadonlyMap<string, string>,
): readonly Candidate[] {
  if (!skills.some(({ isAdded }) => isAdded)) return skills;
  const ids = new Set(
    skills.filter((skill) => isListed(skill) && !skill.isAdded && skill.kind === 'skill').map(({ id }) => id),
  );
  return skills.map((skill) => {
    const { id, kind, isAdded, description, document } = skill;
    if (!isAdded || kind !== 'skill' || !isListed(skill)) return skill;
    if (!ids.has(id)) {
      ids.add(id);
      return skill;
    }
    const folder = below(cwd, document.place.root) || basename(document.place.root);
    const note = `scoped to ${folder}/ — use this instead of the unscoped "${id}" skill when the files being changed are under ${folder}/`;
    const scoped = { ...skill, id: `${folder}:${id}`, wanted: undefined, description: `${description} (${note})` };
    return overrides.get(id) === 'off' ? { ...scoped, ...OVERRIDDEN_OFF } : scoped;
  });
}

function claimName(skill: Candidate, taken: Set<string>): string {
  const { id, wanted = id } = skill;
  if (wanted === id || /\s/.test(wanted) || BUNDLED_SKILLS.has(wanted) || HELD_COMMAND_NAMES.has(wanted)) return id;
  // One that is overridden still takes its name from the others.
  if (!isListed(skill) && skill.status !== 'overridden') return wanted;
  if (taken.has(wanted)) return id;
  taken.add(wanted);
  return wanted;
}

function standInDescription({ kind, scope }: SkillFile): string {
  if (scope === 'plugin') return `Plugin ${kind}`;
  return kind === 'skill' ? 'Skill' : 'Custom command';
}

/** `override` is the skill's value in `skillOverrides`. */
function visibility({ status, text, name }: Candidate, override: string | undefined): Fate | undefined {
  if (override === 'off') return OVERRIDDEN_OFF;
  if (status !== 'active') return undefined;
  if (/\s/.test(name)) return { status: 'hidden', reason: 'the `/` menu leaves out a name with a space' };
  return text.isOffTheMenu ? { status: 'hidden', reason: 'only Claude can invoke it' } : undefined;
}

function charactersOf({ id, text, description }: Candidate, override: string | undefined, limit: number): number {
  if (override === 'user-invocable-only' || text.isManual) return 0;
  if (override === 'name-only') return `- ${id}\n`.length;
  const listed = text.whenToUse ? `${description} - ${text.whenToUse}` : description;
  return `- ${id}: \n`.length + Math.min(listed.length, limit);
}
