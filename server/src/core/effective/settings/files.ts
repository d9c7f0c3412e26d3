import type { SettingsScope } from '#schemas/facts';
import type { ConfigDocument } from '../../documents/document';
import type { Platform } from '../../text/host';
import { join } from '../../text/paths';
import { CONFIG_FOLDER, DROP_IN_FOLDER, placeOf } from '../../workspace/placement';
import type { Configuration } from '../configuration';
import { flagSettings } from '../flags';

/** The settings files that exist, dropped ones included, from the lowest precedence to the highest. */
export function settingsFiles(configuration: Configuration): ConfigDocument[] {
  const { workspace, cwd, flags } = configuration;
  const { userDir, managedDir } = workspace.host.places;
  const at = (file: string, scope: SettingsScope, root: string) =>
    workspace.document(file, { kind: 'settings', scope, root });
  const dropIns = workspace.host
    .list(join(managedDir, DROP_IN_FOLDER))
    .filter(({ kind }) => kind === 'file')
    .map(({ name }) => join(managedDir, DROP_IN_FOLDER, name))
    .filter((file) => placeOf(workspace, file)?.kind === 'settings');
  return [
    at(join(userDir, 'settings.json'), 'user', userDir),
    join(cwd, CONFIG_FOLDER) === userDir ? undefined : at(join(cwd, CONFIG_FOLDER, 'settings.json'), 'project', cwd),
    ...[...new Set([cwd, localSettingsRoot(configuration)])].map((root) =>
      at(join(root, CONFIG_FOLDER, 'settings.local.json'), 'local', root),
    ),
    flagSettings(workspace, cwd, flags),
    ...[join(managedDir, 'managed-settings.json'), ...dropIns].map((file) => at(file, 'managed', managedDir)),
  ].filter((document) => document !== undefined);
}

/** The folder in whose `.claude` Claude Code saves local settings. */
export function localSettingsRoot({ workspace: { host }, cwd, projectRoot }: Configuration): string {
  return host.platform === 'win32' || projectRoot === host.places.home ? cwd : projectRoot;
}

const SERVER = "your organization's settings on claude.ai";

/** Where else managed settings may come from. None of it is read here, and the first that exists replaces the files. */
export const UNREAD_POLICY: Readonly<Record<Platform, readonly string[]>> = {
  linux: [SERVER],
  darwin: [SERVER, 'an MDM profile (`com.anthropic.claudecode`)'],
  win32: [SERVER, 'the registry (`SOFTWARE\\Policies\\ClaudeCode`)'],
};
