import * as z from 'zod/mini';
import { about } from '../facts';
import {
  documented,
  documentedIn,
  LENIENT,
  MANAGED_ONLY,
  nullableToggle,
  OFF,
  oneOf,
  optional,
  orNull,
  text,
  toggle,
} from './fields';

const policyHelper = () =>
  z.object(
    documentedIn('policyHelper', {
      path: text('The absolute path of the program.'),
      ...optional({
        timeoutMs: about(orNull(z.int().check(z.gte(1000))), 'The milliseconds that it may take.', { default: 10_000 }),
        refreshIntervalMs: about(
          orNull(z.int().check(z.refine((wait) => wait === 0 || wait >= 60_000, 'must be 0, or at least 60000'))),
          'The milliseconds between runs. With `0` it runs only at the start.',
        ),
      }),
    }),
  );

export const administration = {
  $schema: () => text('A JSON Schema for editors to check this file with. Claude Code does not use it.'),
  ...documented({
    autoUpdatesChannel: () =>
      oneOf(
        'Which releases updates bring.',
        {
          latest: 'Each one as it appears.',
          stable: 'Those that have held up for about a week.',
          rc: 'Release candidates.',
        },
        { default: 'latest' },
      ),
    minimumVersion: () => text('A version that updates never go below. It does not keep an older one from starting.'),
    requiredMinimumVersion: () => text('The oldest version that may start.', MANAGED_ONLY),
    requiredMaximumVersion: () => text('The newest version that may start.', MANAGED_ONLY),
    policyHelper: () =>
      about(
        policyHelper(),
        'A program that prints the managed settings, under the key `managedSettings`. If it fails, Claude Code does not start.',
        { ...MANAGED_ONLY, ...LENIENT },
      ),
    forceRemoteSettingsRefresh: () =>
      toggle('Starts only once the settings from the server have been fetched anew.', { ...OFF, ...MANAGED_ONLY }),
    parentSettingsBehavior: () =>
      oneOf(
        'What becomes of the policy passed by a program that embeds Claude Code.',
        {
          'first-wins': 'It is dropped in favor of yours.',
          merge: 'Its restrictions are added to yours.',
        },
        { default: 'first-wins', ...MANAGED_ONLY },
      ),
    wslInheritsWindowsSettings: () =>
      toggle('In the policy of Windows: applies that policy inside WSL too.', {
        ...OFF,
        ...MANAGED_ONLY,
        takesQuoted: true,
      }),
  }),
  managedSourcesBehavior: () =>
    oneOf(
      'How policies from the server, from device management and from files combine.',
      {
        'first-wins': 'The first of them that exists is the whole policy.',
        merge: 'They merge, the server ranking highest and files lowest.',
      },
      { default: 'first-wins', ...MANAGED_ONLY },
    ),
  downloadsMirrorUrl: () =>
    text('The mirror that releases are downloaded from. Any but the one listed stops updates.', {
      ...MANAGED_ONLY,
      choices: { 'https://claude.fedstart.com/claude-downloads': 'The mirror of Claude for Government.' },
    }),
  disableWindowsBashCommandSplit: () =>
    nullableToggle(
      'On Windows, hands each command to Bash in one piece, for security tools to read. Very long commands may then fail.',
      { ...MANAGED_ONLY, failsTo: true },
    ),
};
