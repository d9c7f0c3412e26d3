import { once, SETTINGS_SCOPES, type SettingsScope } from '#schemas/facts';
import type { Settings } from '#schemas/settings/index';
import type { ConfigDocument } from '../documents/document';
import type { Configuration } from '../effective/configuration';
import { isActive, type Origin } from '../effective/entry';
import { autoMemoryFolder } from '../effective/memory/auto-memory';
import { bansAuto } from '../effective/modes';
import { keptAt } from '../shape/site';
import { perObject } from '../text/memo';
import { compilePolicy, type Policy } from './compile';
import type { PolicyInput, PolicySkill } from './input';

type Switch = keyof NonNullable<Settings['permissions']>;

const PRIVILEGES = ['allowed-tools', 'disallowed-tools', 'hooks'];
const REDRAWING = ['blockReadsExemptPaths', 'workingDirectoriesAsGiven', 'workingDirectoriesExclude'] as const;

/** The policy of a configuration, built once. */
export const policyOf = perObject((configuration: Configuration): Policy => compilePolicy(policyInput(configuration)));

function policyInput(configuration: Configuration): PolicyInput {
  const { workspace, cwd, permissions, settings, sessionHooks } = configuration;
  const { values } = settings;
  const isOn = (key: Switch, scopes: readonly SettingsScope[] = SETTINGS_SCOPES): boolean =>
    values.permissions?.[key] !== undefined &&
    scopes.some((scope) => settings.from(scope).values.permissions?.[key] === true);
  const directories = permissions.directories.filter(isActive);
  // A repository cannot widen a boundary that was drawn to contain it.
  const ownDirectories = directories.filter(({ scope }) => scope !== 'project').map(({ path }) => path);
  const skills = once(() => skillsByName(configuration));
  return {
    host: workspace.host,
    cwd,
    mode: permissions.mode,
    rules: permissions.rules
      .filter(isActive)
      .map((entry) => ({ behavior: entry.behavior, rule: entry.rule, ...originOf(entry) })),
    directories: directories.map(({ path }) => path),
    memoryFolders: [autoMemoryFolder(configuration), autoMemoryFolder(configuration, cwd)],
    readsConfinedTo: isOn('blockReadsOutsideWorkingDirectories') ? ownDirectories : undefined,
    fileToolReadsConfinedTo: isOn('blockFileToolReadsOutsideWorkingDirectories', ['flag']) ? ownDirectories : undefined,
    writesConfinedTo: isOn('blockWritesOutsideWorkingDirectories') ? ownDirectories : undefined,
    redrawnBy: REDRAWING.find(
      (key) => values.permissions?.[key] && settings.from('flag').values.permissions?.[key]?.length,
    ),
    denyInsteadOfPrompting: isOn('denyInsteadOfPrompting', ['user', 'flag', 'managed']),
    webFetchAllowRulesSkipAsk: isOn('webFetchAllowRulesSkipAsk', ['managed']),
    classifiesPlans: values.useAutoModeDuringPlan !== false && !bansAuto(values),
    sandbox: values.sandbox?.enabled ? values.sandbox : undefined,
    hooks: sessionHooks
      .filter(isActive)
      .map((entry) => ({ event: entry.event, matcher: entry.matcher, handler: entry.handler, ...originOf(entry) })),
    skillNamed: (name) => skills().get(name),
  };
}

const originOf = ({ scope, file, span }: Origin): Origin => ({ scope, file, span });

function skillsByName({ skills }: Configuration): ReadonlyMap<string, PolicySkill> {
  const callable = skills.filter(
    ({ status }) => status === 'active' || status === 'hidden' || status === 'conditional',
  );
  return new Map(
    callable.flatMap(({ id, name, document }) => {
      const skill = { names: [name, id], privileged: isPrivileged(document) };
      return skill.names.map((each) => [each, skill] as const);
    }),
  );
}

const isPrivileged = ({ data }: ConfigDocument): boolean =>
  PRIVILEGES.some((key) => {
    const site = keptAt(data, key);
    return site && (site.node.kind === 'string' ? site.node.value.trim() !== '' : site.children.length > 0);
  });
