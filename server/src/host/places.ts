import { homedir } from 'node:os';
import type { Places, Platform } from '#core/text/host';
import { join } from '#core/text/paths';
import { toCorePath } from './native-paths';

const MANAGED_DIRS: Readonly<Record<Platform, string>> = {
  linux: '/etc/claude-code',
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:/Program Files/ClaudeCode',
};

const CACHE_DIRS: Readonly<Record<Platform, string>> = {
  linux: '.cache',
  darwin: 'Library/Caches',
  win32: 'AppData/Local',
};

export interface PlaceOverrides {
  readonly home?: string;
  readonly managedDir?: string;
}

/** A replaced home stands for another machine, so this one's `CLAUDE_CONFIG_DIR` does not apply to it. */
export function findPlaces(platform: Platform, overrides: PlaceOverrides, env = process.env): Places {
  const home = toCorePath(overrides.home || homedir());
  const moved = !overrides.home && env.CLAUDE_CONFIG_DIR ? toCorePath(env.CLAUDE_CONFIG_DIR) : undefined;
  return {
    home,
    userDir: moved ?? join(home, '.claude'),
    stateFile: join(moved ?? home, '.claude.json'),
    managedDir: overrides.managedDir ? toCorePath(overrides.managedDir) : MANAGED_DIRS[platform],
    cacheDir: join(home, CACHE_DIRS[platform], 'claude-config'),
  };
}
