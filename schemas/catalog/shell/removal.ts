import { nameSet } from '../names';

export const REMOVING_COMMANDS = nameSet('rm rmdir');

export const RECURSIVE_REMOVAL = /^(-[a-z]*r|--recursive$)/i;

/** Claude Code looks for removals in the script that follows their `-c`. */
export const SEARCHED_SHELLS = nameSet('sh bash zsh');

/** In lower case, the folders of the root that `$EMPTY/name` must not name. */
export const TOP_FOLDERS = nameSet(`
  bin boot dev etc home lib lib32 lib64 media mnt nix opt proc root run sbin snap srv sys tmp usr var
  applications cores library private system users volumes windows`);
