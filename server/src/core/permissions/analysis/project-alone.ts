import type { Host } from '../../text/host';
import { basename, isWithin, join } from '../../text/paths';
import { CONFIG_FOLDER } from '../../workspace/placement';
import { Workspace } from '../../workspace/workspace';

/** Holds no project, so that a rule about `~` means the same on a laptop and in CI. */
const HOME = '/home/.anyone';

const PLACES = {
  home: HOME,
  userDir: join(HOME, CONFIG_FOLDER),
  stateFile: join(HOME, '.claude.json'),
  managedDir: join(HOME, 'no-policy'),
  cacheDir: join(HOME, 'no-cache'),
};

/** A machine that holds one trusted project, and nobody's personal or managed files. */
export function projectAlone({ host }: Workspace, root: string): Workspace {
  const state = { text: JSON.stringify({ projects: { [root]: { hasTrustDialogAccepted: true } } }) };
  const isShared = (path: string) =>
    isWithin(root, path) && basename(path) !== 'settings.local.json' && !isWithin(join(root, '.git'), path);
  const alone: Host = {
    platform: host.platform,
    places: PLACES,
    withinTimeLimit: host.withinTimeLimit,
    read: (file) => (isShared(file) ? host.read(file) : file === PLACES.stateFile ? state : undefined),
    list: (directory) => (isShared(directory) ? host.list(directory) : []),
    kindOf: (path) => (isShared(path) ? host.kindOf(path) : undefined),
    isExecutable: (file) => isShared(file) && host.isExecutable(file),
    realPath: (path) => (isShared(path) ? host.realPath(path) : path),
    gitIndex: () => new Set(),
  };
  return new Workspace(alone, root);
}
