import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

/** Where editors and browsers are installed, outside the checkout. */
export const toolsFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'claude-config-dev');

/** Only on Linux can a machine be without a screen for desktop VS Code. */
export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The first of these programs that exists, by a name on the PATH or an absolute path. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
}

export function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'] });
}

/** The folder of a tool, filled by `install` unless an earlier installation ran to its end. */
export function installOnce(name: string, install: (folder: string) => void): string {
  const folder = join(toolsFolder, name);
  const marker = join(folder, '.installed');
  if (!existsSync(marker)) {
    console.log(`Installing ${name} in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(toolsFolder, { recursive: true });
    install(folder);
    writeFileSync(marker, '');
  }
  return folder;
}

/** The folder of a conda-forge package, which is installed on first use. */
export const fromCondaForge = (name: string, version: string): string =>
  installOnce(`${name}-${version}`, (prefix) => {
    const conda = findProgram('micromamba', 'mamba', 'conda');
    if (!conda) throw new Error(`Installing ${name} takes micromamba, mamba or conda. See docs/development.md.`);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    run(conda, 'create', '--yes', '--quiet', '--prefix', prefix, ...channel, `${name}=${version}`);
  });
