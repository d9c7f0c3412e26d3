import * as z from 'zod/mini';
import { permissionMode } from '../catalog/modes';
import { about, choice, openOptions, options, withFacts, type Facts } from '../facts';
import { nameOf } from '../frontmatter';
import {
  documented,
  documentedIn,
  fallsBackTo,
  LENIENT,
  lenient,
  MANAGED_ONLY,
  NOT_FROM_PROJECT,
  NOT_FROM_REPOSITORY,
  nullableToggle,
  OFF,
  ON,
  oneOf,
  orNull,
  OWN_FILES,
  policyBlock,
  policyList,
  policyTexts,
  strictest,
  toggle,
  userHolds,
  withheldBy,
} from './fields';

const rules = (help: string, facts?: Facts) => about(z.array(lenient(nameOf('permission-rule'))), help, facts);

const GUARDS = ['deny', 'ask'];

const hostPaths = (help: string) =>
  about(
    z.array(withFacts(z.string(), fallsBackTo(''))),
    `${help} For programs that start Claude Code with \`--settings\`.`,
    {
      ...LENIENT,
      effectScopes: ['flag'],
    },
  );

const classifierRules = (help: string, facts?: Facts) =>
  policyTexts(`${help} They replace the built-in entries, unless one of them is \`$defaults\`.`, facts);

const CLASSIFIER_GRANT = withheldBy('soft_deny', 'hard_deny');

const autoModeBan = () => choice({ disable: 'Nobody can enter auto mode.' });
const AUTO_MODE_BAN = 'Takes auto mode away. Sessions that would start in it start in `default`.';

const permissionFields = () => ({
  ...documentedIn('permissions', {
    allow: rules('Calls that run without a prompt, unless a deny or ask rule also matches.', withheldBy(...GUARDS)),
    ask: rules('Calls that always need your approval, unless a deny rule also matches.'),
    deny: rules('Calls that are refused, in every mode and whatever other rules say.'),
    defaultMode: about(permissionMode(), 'The permission mode that sessions start in.', {
      valueScopes: { auto: OWN_FILES, bypassPermissions: OWN_FILES },
      readAs: (mode) => (mode === 'manual' ? 'default' : mode),
      failsTo: 'default',
      sparedByBlock: true,
      withheld: { by: GUARDS, spares: ['default', 'manual', 'plan', 'dontAsk'] },
    }),
    additionalDirectories: about(
      policyList(nameOf('directory')),
      'More working directories, beside the one that Claude Code starts in.',
      withheldBy(...GUARDS),
    ),
    disableBypassPermissionsMode: oneOf(
      'Takes `bypassPermissions` mode away, from flags and agents too.',
      { disable: 'Nobody can bypass permissions.' },
      { failsTo: 'disable' },
    ),
  }),
  disableAutoMode: about(autoModeBan(), AUTO_MODE_BAN, {
    failsTo: 'disable',
    page: 'settings-reference#disableautomode',
  }),
  blockReadsOutsideWorkingDirectories: toggle(
    'Refuses file tools any read outside the working directories, and asks about shell commands that name such a path. No allow rule lifts it, and `true` in any file holds.',
    { failsTo: true },
  ),
  blockFileToolReadsOutsideWorkingDirectories: toggle(
    'Refuses file tools any read outside the working directories. For programs that start Claude Code with `--settings`.',
    { effectScopes: ['flag'] },
  ),
  blockWritesOutsideWorkingDirectories: toggle(
    'Refuses file tools any write outside the working directories or to a settings file. No allow rule lifts it, and `true` in any file holds. Shell commands are not bound.',
    { failsTo: true },
  ),
  blockReadsExemptPaths: hostPaths('Absolute paths that `blockReadsOutsideWorkingDirectories` spares.'),
  workingDirectoriesAsGiven: hostPaths('Working directories that count as spelled, with no link followed.'),
  workingDirectoriesExclude: hostPaths(
    'Absolute paths that the `block…` settings treat as outside every working directory.',
  ),
  denyInsteadOfPrompting: toggle(
    'Denies at once every call that would wait for your approval, so that unattended sessions never stall.',
    { effectScopes: OWN_FILES, failsTo: true },
  ),
  webFetchAllowRulesSkipAsk: toggle(
    'Lets a managed `WebFetch(domain:…)` allow rule outrank a managed ask rule on all of `WebFetch`.',
    { effectScopes: ['managed'], failsTo: false },
  ),
});

export const permissions = documented({
  permissions: () =>
    about(
      policyBlock(openOptions, permissionFields()),
      'What Claude may do unasked, what it must ask about and what it may never do.',
      {
        mistakenKeys: {
          allowed: 'allow',
          allowedTools: 'allow',
          allowlist: 'allow',
          whitelist: 'allow',
          denied: 'deny',
          deniedTools: 'deny',
          disallow: 'deny',
          disallowedTools: 'deny',
          denylist: 'deny',
          blacklist: 'deny',
          block: 'deny',
          confirm: 'ask',
          prompt: 'ask',
          mode: 'defaultMode',
          permissionMode: 'defaultMode',
          directories: 'additionalDirectories',
        },
      },
    ),
  allowManagedPermissionRulesOnly: () =>
    nullableToggle('Ignores the allow, ask and deny rules of every file but the managed ones.', {
      ...MANAGED_ONLY,
      failsTo: true,
    }),
  autoMode: () =>
    about(
      policyBlock(options, {
        environment: classifierRules(
          'Sentences about the repositories, hosts and services that you trust.',
          CLASSIFIER_GRANT,
        ),
        allow: classifierRules(
          'Sentences about actions that are fine although `soft_deny` covers them.',
          CLASSIFIER_GRANT,
        ),
        soft_deny: classifierRules('Sentences about actions to block unless you clearly asked for them.'),
        hard_deny: classifierRules('Sentences about actions to block whatever you asked for.'),
        ...documentedIn('autoMode', {
          classifyAllShell: toggle(
            'Has the classifier judge every shell command, even one that an allow rule matches.',
            { ...OFF, failsTo: true },
          ),
        }),
      }),
      'What the classifier of auto mode is told, in prose.',
      { ...NOT_FROM_REPOSITORY, mistakenKeys: { deny: 'soft_deny' } },
    ),
  disableAutoMode: () => about(orNull(autoModeBan()), AUTO_MODE_BAN, { failsTo: 'disable' }),
  useAutoModeDuringPlan: () =>
    nullableToggle('Lets the classifier of auto mode judge shell commands in plan mode, in place of prompts.', {
      ...ON,
      ...NOT_FROM_PROJECT,
      ...strictest(false),
      failsTo: false,
    }),
  skipAutoPermissionPrompt: () =>
    nullableToggle('Leaves out the notice shown before auto mode is first used.', {
      ...NOT_FROM_REPOSITORY,
      failsTo: false,
    }),
  skipDangerousModePermissionPrompt: () =>
    nullableToggle('Leaves out the confirmation before `bypassPermissions` mode.', {
      ...NOT_FROM_PROJECT,
      failsTo: false,
    }),
  skipWebFetchPreflight: () =>
    nullableToggle("Fetches pages without first checking their host against Anthropic's blocklist.", {
      ...userHolds(false),
      failsTo: false,
    }),
});
