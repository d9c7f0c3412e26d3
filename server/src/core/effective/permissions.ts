import type { PermissionMode } from '#schemas/catalog/modes';
import type { ConfigDocument } from '../documents/document';
import { behaviorOf } from '../documents/losses';
import { writtenAt, type StringSite } from '../shape/site';
import { formatRule, parseRule, type Behavior, type ParsedRule } from '../syntax/permission-rule';
import { expandHome, resolve } from '../text/paths';
import type { Configuration } from './configuration';
import { ACTIVE, disabled, firstWins, OWNERS, UNTRUSTED, type Entry, type Fate } from './entry';
import { permissionFlags } from './flags';
import { powerless } from './settings/entries';
import { readValue, toPlain } from './settings/value';
import { awaitsTrust } from './state';
import { lossOf, written, type Written } from './written';

export interface RuleEntry extends Entry, Written<StringSite> {
  readonly behavior: Behavior;
  /** As Claude Code lists it. */
  readonly rule: string;
  readonly parsed: ParsedRule;
}

export interface ModeEntry extends Entry, Written {
  readonly mode: PermissionMode;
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
  const flags = permissionFlags(configuration.cwd, configuration.flags);
  const files = configuration.settings.files.toReversed();
  const managed = files.filter(({ place }) => place.scope === 'managed');
  const [flagged, others] = [flags ? [flags] : [], files.slice(managed.length)];
  const documents = [...managed, ...flagged, ...others];
  const modes = firstWins(
    [...flagged, ...files].flatMap((document) => modeIn(configuration, document) ?? []),
    () => 'mode',
    ({ scope }) => `overridden by ${OWNERS[scope]} mode`,
  );
  return {
    rules: firstWins(
      documents.flatMap((document) => rulesIn(configuration, document)),
      ({ behavior, scope, rule }) => `${behavior} ${scope} ${rule}`,
      () => 'the same rule is already listed',
    ),
    mode: modes.find(({ status }) => status === 'active')?.mode ?? 'default',
    modes,
    directories: documents.flatMap((document) => directoriesIn(configuration, document)),
  };
}

const grantsOf = (configuration: Configuration, document: ConfigDocument): Fate =>
  awaitsTrust(configuration, document) ? UNTRUSTED : ACTIVE;

function rulesIn(configuration: Configuration, document: ConfigDocument): RuleEntry[] {
  const isLockedOut =
    configuration.settings.values.allowManagedPermissionRulesOnly && document.place.scope !== 'managed';
  const lock = isLockedOut ? disabled('managed settings set `allowManagedPermissionRulesOnly`') : undefined;
  const grants = grantsOf(configuration, document);
  return document.strings('permission-rule').map((site) => {
    const [origin, behavior] = [written(document, site), behaviorOf(site)];
    const parsed = parseRule(site.node.value, behavior);
    const rule = site.discard ? site.node.value : formatRule(parsed);
    const fate = lossOf(origin) ?? lock ?? (behavior === 'allow' ? grants : ACTIVE);
    return { ...origin, behavior, rule, parsed, ...fate };
  });
}

function modeIn(configuration: Configuration, document: ConfigDocument): ModeEntry | undefined {
  const site = writtenAt(document.root, 'permissions', 'defaultMode');
  const value = site && readValue(document, site);
  if (!value) return undefined;
  const { origin } = value;
  const mode = toPlain(value) as PermissionMode;
  const loss = site.discard ? undefined : lossOf(origin);
  return { ...origin, mode, ...(loss ?? powerless(origin) ?? banOf(configuration, mode) ?? ACTIVE) };
}

function banOf({ settings }: Configuration, mode: PermissionMode): Fate | undefined {
  const { permissions, disableAutoMode } = settings.values;
  if (mode === 'bypassPermissions' && permissions?.disableBypassPermissionsMode) {
    return disabled('`disableBypassPermissionsMode` takes this mode away');
  }
  const isBanned = mode === 'auto' && (disableAutoMode ?? permissions?.disableAutoMode);
  return isBanned ? disabled('`disableAutoMode` takes this mode away') : undefined;
}

function directoriesIn(configuration: Configuration, document: ConfigDocument): DirectoryEntry[] {
  const { cwd, workspace } = configuration;
  const list = writtenAt(document.root, 'permissions', 'additionalDirectories');
  return document
    .strings('directory')
    .filter(({ parent }) => parent === list)
    .map((site) => {
      const origin = written(document, site);
      const path = resolve(cwd, expandHome(site.node.value, workspace.host.places.home));
      return { ...origin, path, ...(lossOf(origin) ?? grantsOf(configuration, document)) };
    });
}
