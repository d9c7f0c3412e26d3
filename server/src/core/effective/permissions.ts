import type { PermissionMode } from '#schemas/catalog/modes';
import type { ConfigDocument } from '../documents/document';
import { behaviorOf } from '../documents/losses';
import { writtenAt, type StringSite } from '../shape/site';
import { formatRule, parseRule, type Behavior, type ParsedRule } from '../syntax/permission-rule';
import { fromNative } from '../text/host';
import { expandHome, join, resolve } from '../text/paths';
import { CONFIG_FOLDER } from '../workspace/placement';
import type { Configuration } from './configuration';
import { ACTIVE, disabled, firstWins, isActive, UNTRUSTED, type Entry, type Fate } from './entry';
import { permissionFlags } from './flags';
import { ruleLock } from './locks';
import { isBroadGrant, resolveModes, usesClassifier, type ModeEntry } from './modes';
import { awaitsTrust } from './state';
import { lossOf, written, type Written } from './written';

export interface RuleEntry extends Entry, Written<StringSite> {
  readonly behavior: Behavior;
  /** As Claude Code lists it. */
  readonly rule: string;
  readonly parsed: ParsedRule;
}

export interface DirectoryEntry extends Entry, Written<StringSite> {
  /** Absolute. */
  readonly path: string;
}

/** Each list goes from the highest precedence to the lowest, and holds what is not in effect too. */
export interface Permissions {
  readonly rules: readonly RuleEntry[];
  /** The mode that a session starts in. */
  readonly mode: PermissionMode;
  /** Each value that names a mode. At most one is active: the origin of `mode`. */
  readonly modes: readonly ModeEntry[];
  readonly directories: readonly DirectoryEntry[];
}

export function resolvePermissions(configuration: Configuration): Permissions {
  const { settings, cwd } = configuration;
  const flags = permissionFlags(cwd, configuration.flags);
  const documents = inPrecedence(configuration, flags);
  const modes = resolveModes(settings, flags);
  const mode = modes.find(isActive)?.mode ?? 'default';
  const rules = documents.flatMap((document) =>
    document === flags ? flagRules(configuration, document) : rulesIn(configuration, document),
  );
  return {
    rules: firstWins(
      usesClassifier(mode, settings.values) ? withoutBroadGrants(rules, mode) : rules,
      ({ behavior, scope, rule }) => `${behavior} ${scope} ${rule}`,
      () => 'the same rule is already listed',
    ),
    mode,
    modes,
    directories: documents.flatMap((document) => directoriesIn(configuration, document)),
  };
}

/** The flags about permissions rank right after managed settings. */
function inPrecedence(configuration: Configuration, flags: ConfigDocument | undefined): ConfigDocument[] {
  const files = configuration.settings.files.toReversed();
  return [
    ...files.filter(({ place }) => place.scope === 'managed'),
    ...(flags ? [flags] : []),
    ...files.filter(({ place }) => place.scope !== 'managed'),
    ...userFileAsProject(configuration),
  ];
}

const withoutBroadGrants = (rules: readonly RuleEntry[], mode: PermissionMode): RuleEntry[] =>
  rules.map((rule) =>
    isActive(rule) && rule.behavior === 'allow' && isBroadGrant(rule.parsed)
      ? { ...rule, ...disabled(`it would let any code run, so ${mode} mode sets it aside`) }
      : rule,
  );

/** Started in the home folder, Claude Code takes the user's rules as the project's too. */
function userFileAsProject({ workspace, cwd }: Configuration): ConfigDocument[] {
  const { userDir } = workspace.host.places;
  const place = { kind: 'settings', scope: 'project', root: cwd } as const;
  const document = join(cwd, CONFIG_FOLDER) === userDir && workspace.document(join(userDir, 'settings.json'), place);
  return document ? [document] : [];
}

const fateOfGrants = (configuration: Configuration, document: ConfigDocument): Fate =>
  awaitsTrust(configuration, document) ? UNTRUSTED : ACTIVE;

function rulesIn(configuration: Configuration, document: ConfigDocument): RuleEntry[] {
  const lock = ruleLock(configuration, document.place.scope);
  const grants = fateOfGrants(configuration, document);
  return writtenRules(document).map((entry) => ({
    ...entry,
    rule: entry.site.discard === 'skipped' ? entry.rule : formatRule(entry.parsed),
    ...(lossOf(entry) ?? lock ?? (entry.behavior === 'allow' ? grants : ACTIVE)),
  }));
}

/** The rules of flags are not checked. Deny rules stay as written, and hold even under the lock. */
function flagRules(configuration: Configuration, document: ConfigDocument): RuleEntry[] {
  return writtenRules(document).map((entry) =>
    entry.behavior === 'deny'
      ? { ...entry, ...ACTIVE }
      : { ...entry, rule: formatRule(entry.parsed), ...(ruleLock(configuration, document.place.scope) ?? ACTIVE) },
  );
}

const writtenRules = (document: ConfigDocument) =>
  document.strings('permission-rule').map((site) => {
    const [behavior, rule] = [behaviorOf(site), site.node.value];
    return { ...written(document, site), behavior, rule, parsed: parseRule(rule, behavior) };
  });

function directoriesIn(configuration: Configuration, document: ConfigDocument): DirectoryEntry[] {
  const { cwd, workspace } = configuration;
  const list = writtenAt(document.root, 'permissions', 'additionalDirectories');
  return document
    .strings('directory')
    .filter(({ parent }) => parent === list)
    .map((site) => {
      const origin = written(document, site);
      const path = resolve(cwd, expandHome(fromNative(workspace.host, site.node.value), workspace.host.places.home));
      return { ...origin, path, ...(lossOf(origin) ?? fateOfGrants(configuration, document)) };
    });
}
