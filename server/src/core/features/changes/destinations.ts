import type { Scope } from '../../documents/place';
import type { Configuration } from '../../effective/configuration';
import { localSettingsRoot } from '../../effective/settings/files';
import { join } from '../../text/paths';
import { CONFIG_FOLDER } from '../../workspace/placement';

export type WritableScope = 'local' | 'project' | 'user';

export interface Destination {
  readonly scope: WritableScope;
  readonly file: string;
  /** Whom a value in it affects. */
  readonly audience: string;
}

export const isWritable = (scope: Scope): scope is WritableScope =>
  scope === 'local' || scope === 'project' || scope === 'user';

/** The settings files that the user may change, whether or not they exist, from the highest precedence to the lowest. */
export function destinations(configuration: Configuration): Destination[] {
  const local = join(localSettingsRoot(configuration), CONFIG_FOLDER, 'settings.local.json');
  const project = join(configuration.cwd, CONFIG_FOLDER, 'settings.json');
  const user = join(configuration.workspace.host.places.userDir, 'settings.json');
  const all: Destination[] = [
    { scope: 'local', file: local, audience: 'You, in this project' },
    { scope: 'project', file: project, audience: 'Everyone who works on this project' },
    { scope: 'user', file: user, audience: 'You, in every project' },
  ];
  return all.filter(({ scope }) => scope !== 'project' || project !== user);
}
