import { SETTINGS_SCOPES } from '#schemas/facts';
import type { Settings } from '#schemas/settings/index';
import type { Configuration } from '../effective/configuration';
import type { Entry } from '../effective/entry';
import { compilePolicy, type Policy } from './compile';
import type { PolicyInput } from './input';

const policies = new WeakMap<Configuration, Policy>();

/** The policy of a configuration, built once. */
export function policyOf(configuration: Configuration): Policy {
  const policy = policies.get(configuration) ?? compilePolicy(policyInput(configuration));
  policies.set(configuration, policy);
  return policy;
}

const active = <Each extends Entry>(entries: readonly Each[]): Each[] =>
  entries.filter(({ status }) => status === 'active');

function policyInput(configuration: Configuration): PolicyInput {
  const { workspace, cwd, permissions, settings, hooks } = configuration;
  const { values } = settings;
  const directories = active(permissions.directories);
  // A repository cannot widen a boundary that was drawn to contain it.
  const ownDirectories = directories.filter(({ scope }) => scope !== 'project').map(({ path }) => path);
  const isOn = (key: keyof NonNullable<Settings['permissions']>, ...scopes: Entry['scope'][]): boolean =>
    values.permissions?.[key] !== undefined &&
    scopes.some((scope) => settings.from(scope).values.permissions?.[key] === true);
  const confinedBy = (key: Parameters<typeof isOn>[0]) => (isOn(key, ...SETTINGS_SCOPES) ? ownDirectories : undefined);
  const readsConfinedTo = confinedBy('blockReadsOutsideWorkingDirectories');
  return {
    host: workspace.host,
    cwd,
    mode: permissions.mode,
    rules: active(permissions.rules).map(({ behavior, rule, scope, file, span }) => ({
      behavior,
      rule,
      scope,
      file,
      span,
    })),
    directories: directories.map(({ path }) => path),
    readsConfinedTo,
    writesConfinedTo: confinedBy('blockWritesOutsideWorkingDirectories'),
    denyInsteadOfPrompting: isOn('denyInsteadOfPrompting', 'user', 'flag', 'managed'),
    webFetchAllowRulesSkipAsk: isOn('webFetchAllowRulesSkipAsk', 'managed'),
    classifiesPlans:
      values.useAutoModeDuringPlan !== false && !(values.disableAutoMode ?? values.permissions?.disableAutoMode),
    sandbox: sandboxOf(values),
    hooks: active(hooks).map(({ event, matcher, handler, scope, file, span }) => ({
      event,
      matcher,
      handler,
      scope,
      file,
      span,
    })),
    skillNamed: () => undefined,
  };
}

const sandboxOf = ({ sandbox }: Settings): PolicyInput['sandbox'] =>
  sandbox?.enabled
    ? {
        autoAllow: sandbox.autoAllowBashIfSandboxed === true,
        allowsUnsandboxed: sandbox.allowUnsandboxedCommands !== false,
        excludedCommands: sandbox.excludedCommands ?? [],
      }
    : undefined;
