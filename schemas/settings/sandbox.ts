import * as z from 'zod/mini';
import { about, openOptions } from '../facts';
import {
  documented,
  documentedIn,
  fallsBackTo,
  LENIENT,
  MANAGED_ONLY,
  matching,
  NOT_FROM_REPOSITORY,
  OFF,
  ON,
  oneOf,
  optional,
  OWN_FILES,
  policyBlock,
  policyTexts,
  text,
  texts,
  toggle,
} from './fields';
import { credentials } from './sandbox-credentials';
import { filesystem } from './sandbox-filesystem';
import { network } from './sandbox-network';

const binary = (name: string) =>
  about(matching(/^\//, 'must be an absolute path'), `Where \`${name}\` is on Linux and WSL, if not on the \`PATH\`.`, {
    ...MANAGED_ONLY,
    ...LENIENT,
  });

const sandboxFields = () => ({
  ...documentedIn('sandbox', {
    enabled: toggle('Runs shell commands in the sandbox.', { ...OFF, failsTo: true, sparedByBlock: true }),
    failIfUnavailable: toggle(
      'Refuses to start where the sandbox cannot run. Otherwise commands run without it, after a warning.',
      { ...OFF, takesQuoted: true },
    ),
    autoAllowBashIfSandboxed: toggle(
      'Runs sandboxed commands without a prompt. Deny rules, and ask rules that name a command, still hold.',
      { ...OFF, failsTo: false },
    ),
    allowUnsandboxedCommands: toggle('Lets Claude ask to run a command outside the sandbox.', {
      ...ON,
      failsTo: false,
    }),
    excludedCommands: policyTexts(
      'Commands that run outside the sandbox, written as inside `Bash(…)`: `docker *`. They still need permission.',
    ),
    filesystem: about(
      filesystem(),
      'What commands may read and write. Unlike in permission rules, `/path` is absolute here; a relative path starts at the project, or at `~/.claude` in user settings.',
    ),
    network: about(network(), 'Which hosts, ports and sockets commands may reach.', {
      mistakenKeys: { allowedHosts: 'allowedDomains', deniedHosts: 'deniedDomains', blockedDomains: 'deniedDomains' },
    }),
    credentials: about(
      credentials(),
      'Secrets to hide from commands, or to swap for a stand-in that works only through the proxy.',
    ),
    ignoreViolations: about(
      z.record(z.string(), z.array(z.string())),
      'For each command pattern, or `*`, paths whose blocked use goes unreported. They stay blocked.',
    ),
    enableWeakerNestedSandbox: toggle(
      "Lets the Linux sandbox run in an unprivileged container. Commands can then read the container's `/proc`.",
      { ...OFF, failsTo: false },
    ),
    enableWeakerNetworkIsolation: toggle(
      'Lets commands on macOS reach the service that verifies certificates, which Go programs need behind an inspecting proxy. Data could leak that way.',
      { ...OFF, failsTo: false },
    ),
    allowAppleEvents: toggle(
      'Lets commands on macOS use `open` and `osascript`, and so start programs outside the sandbox.',
      { ...OFF, ...NOT_FROM_REPOSITORY, failsTo: false },
    ),
    ripgrep: about(
      z.object({
        command: text('The path of the program.'),
        ...optional({ args: texts('Arguments that go before all others.') }),
      }),
      'A ripgrep for the sandbox to use in place of the bundled one.',
      NOT_FROM_REPOSITORY,
    ),
    bwrapPath: binary('bwrap'),
    socatPath: binary('socat'),
  }),
  limits: oneOf(
    'What the sandbox confines.',
    { all: 'Files and the network.', network: 'Little but the network. macOS only.' },
    { ...fallsBackTo('all'), default: 'all', failsTo: 'all' },
  ),
  allowManagedExcludedCommandsOnly: toggle('Counts only the `excludedCommands` of managed settings.', {
    ...MANAGED_ONLY,
    failsTo: true,
  }),
  allowNestedUserNamespaces: toggle(
    'Lets commands on Linux create user namespaces, as Chromium does. A hostile command can then get round the limits on files.',
    { ...OFF, valueScopes: { true: OWN_FILES }, failsTo: false },
  ),
  windows: about(z.unknown(), 'Undocumented options for the sandbox on Windows.', {
    failsTo: { backend: 'sandboxuser' },
  }),
  allowNewRepositories: toggle(
    'Lets commands on macOS make new git repositories in or just below the working directory. Deeper git hooks are then less well guarded.',
    { ...OFF, ...NOT_FROM_REPOSITORY, failsTo: false },
  ),
});

export const sandbox = documented({
  sandbox: () =>
    about(
      policyBlock(openOptions, sandboxFields()),
      'Has the operating system confine shell commands to certain files and hosts. For macOS, Linux and WSL 2.',
      {
        mistakenKeys: {
          allowedDomains: 'network.allowedDomains',
          deniedDomains: 'network.deniedDomains',
          allowUnixSockets: 'network.allowUnixSockets',
          allowLocalBinding: 'network.allowLocalBinding',
          allowWrite: 'filesystem.allowWrite',
          denyWrite: 'filesystem.denyWrite',
          allowRead: 'filesystem.allowRead',
          denyRead: 'filesystem.denyRead',
          autoAllow: 'autoAllowBashIfSandboxed',
        },
      },
    ),
});
