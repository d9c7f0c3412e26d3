import { join } from 'node:path';
import { settingsWith, write, writePlugin, writeProject, type Samples } from './corpus';

/** Where things are in the sandbox. */
export const INSIDE = {
  peers: '/opt/peers/node_modules',
  dist: '/opt/dist',
  inputs: '/opt/inputs',
  settingsSchema: '/opt/settings.schema.json',
};

export const CHECK_SIZES = [20, 1000, 10_000];
export const [SMALL, LARGE] = [1000, 10_000];
export const UNRELATED_FILES = 200_000;

export function writeInputs(folder: string, samples: Samples): void {
  for (const size of CHECK_SIZES) writePlugin(join(folder, `plugin-${size}`), samples, size);
  for (const size of [0, SMALL, LARGE]) writeProject(join(folder, `project-${size}`), samples, size);
  for (const size of [SMALL, LARGE]) write(join(folder, `rules-${size}/.claude/settings.json`), settingsWith(size));
  writeProject(join(folder, 'monorepo'), samples, 0);
  for (let index = 0; index < UNRELATED_FILES; index++) {
    write(
      join(
        folder,
        'monorepo',
        `package-${Math.floor(index / 2000)}`,
        `folder-${Math.floor(index / 20)}`,
        `${index}.json`,
      ),
      '',
    );
  }
}
