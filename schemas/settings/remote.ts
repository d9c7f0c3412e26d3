import * as z from 'zod/mini';
import { about, choice, options, type Facts, type Schema } from '../facts';
import {
  documented,
  documentedIn,
  MANAGED_ONLY,
  NOT_FROM_REPOSITORY,
  nullableToggle,
  OFF,
  optional,
  OWN_FILES,
  strictest,
  text,
  toggle,
  unchecked,
  userHolds,
} from './fields';

/** The desktop app reads these from managed settings. Claude Code neither checks nor removes them. */
const DESKTOP_POLICY: Facts = { effectScopes: ['managed'] };

const connection = <S extends Schema>(field: (help: string) => S) => ({
  id: field('What identifies the connection across files.'),
  name: field('Its name in the menu.'),
  ...optional({
    sshIdentityFile: field('The path of the private key.'),
    startDirectory: field('The folder on the host that sessions start in.'),
  }),
});

function asBan(value: unknown): unknown {
  return value ? 'disable' : undefined;
}

export const remote = {
  ...documented({
    remoteControlAtStartup: () =>
      nullableToggle('Opens every session to Remote Control. A repository can only turn it off.', {
        valueScopes: { true: OWN_FILES },
        failsTo: false,
      }),
    disableRemoteControl: () =>
      nullableToggle('Takes Remote Control away.', { ...OFF, ...strictest(true), failsTo: true }),
    enableArtifact: () =>
      nullableToggle('Lets Claude publish pages on claude.ai with the Artifact tool. `false` in any file holds.', {
        ...strictest(false),
        failsTo: false,
      }),
    disableArtifact: () =>
      nullableToggle('Takes the Artifact tool away.', {
        ...strictest(true),
        failsTo: true,
        deprecated: 'Use `"enableArtifact": false`.',
      }),
    disableDeepLinkRegistration: () =>
      about(
        z.union([choice({ disable: 'The links are not registered.' }), z.boolean(), z.null()]),
        'Keeps Claude Code from registering itself for `claude-cli://` links.',
        { readAs: asBan, failsTo: 'disable' },
      ),
    sshConfigs: () =>
      about(
        z.array(
          z.object({
            ...connection(text),
            sshHost: text('`host`, `user@host`, or an alias from `~/.ssh/config`.'),
            ...optional({ sshPort: about(z.int(), 'The port.', { default: 22 }) }),
          }),
        ),
        'SSH connections for the desktop app to offer.',
        { effectScopes: OWN_FILES },
      ),
    sshHostAllowlist: () =>
      about(
        unchecked(z.array(z.string())),
        'The only hosts that the desktop app may reach by SSH, such as `*.example.com`. An empty list admits none.',
        DESKTOP_POLICY,
      ),
    browserExternalPageTools: () =>
      about(
        unchecked(choice({ disabled: "Claude's tools work only on local previews." })),
        "Confines Claude, in the desktop app's browser, to local previews.",
        DESKTOP_POLICY,
      ),
    disableBrowserExternalNavigation: () =>
      about(
        unchecked(z.boolean()),
        "Confines the desktop app's browser to local previews, for people too.",
        DESKTOP_POLICY,
      ),
    disableMobileSimulatorTools: () =>
      about(unchecked(z.boolean()), "Keeps Claude out of the desktop app's iOS Simulator.", DESKTOP_POLICY),
  }),
  remote: () =>
    about(
      options(
        documentedIn('remote', {
          defaultEnvironmentId: text('The environment that they run in. A repository cannot name a self-hosted one.'),
        }),
      ),
      'Cloud sessions that you start from the command line.',
    ),
  autoUploadSessions: () =>
    nullableToggle('Copies local sessions to claude.ai, for viewing only.', { ...userHolds(false), failsTo: false }),
  sshHostCommands: () =>
    about(
      unchecked(
        z.array(
          z.looseObject({
            ...connection(text),
            command: text('A program with plain arguments, which prints the host and nothing else.'),
          }),
        ),
      ),
      'SSH connections for the desktop app, whose host a command supplies.',
      { ...NOT_FROM_REPOSITORY, effectScopes: ['user', 'managed'] },
    ),
  disableReplyCheck: () =>
    toggle('On a self-hosted runner, stops reminding Claude to reply in Claude Tag sessions.', MANAGED_ONLY),
};
