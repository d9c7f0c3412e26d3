import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { machine } from 'node:os';
import { join } from 'node:path';
import type { LaunchOptions } from 'playwright-core';
import { findProgram, installOnce, run } from './programs';

/** The machine's Chromium, or else Debian's, unpacked in the tools folder. */
export function findChromium(): Pick<LaunchOptions, 'executablePath' | 'env'> {
  const installed = findProgram('chromium', 'chromium-browser', 'google-chrome');
  if (installed) return { executablePath: installed };

  const folder = installOnce('chromium', unpack);
  const libraries = ['usr/lib', 'lib'].map((lib) => join(folder, lib, `${machine()}-linux-gnu`));
  return {
    executablePath: join(folder, 'usr/lib/chromium/chromium'),
    env: {
      LD_LIBRARY_PATH: libraries.flatMap((lib) => [lib, join(lib, 'pulseaudio')]).join(':'),
      FONTCONFIG_FILE: join(folder, 'fonts.conf'),
    },
  };
}

/** Fetches the package and what the machine lacks for it. This needs no root, and changes nothing outside `folder`. */
function unpack(folder: string): void {
  if (!findProgram('apt-get')) throw new Error('Install Chromium or Chrome, and put it on the PATH.');
  const state = join(folder, 'apt');
  const archives = join(state, 'archives');
  for (const name of ['lists', 'archives']) mkdirSync(join(state, name, 'partial'), { recursive: true });
  const options = [`Dir::State::Lists=${join(state, 'lists')}`, `Dir::Cache=${state}`, 'Debug::NoLocking=true'];
  const apt = (...args: string[]) => run('apt-get', '-qq', ...options.flatMap((option) => ['-o', option]), ...args);

  apt('update');
  apt(
    'install',
    '--download-only',
    '--reinstall',
    '--no-install-recommends',
    'chromium',
    'chromium-common',
    'fonts-dejavu-core',
  );
  for (const name of readdirSync(archives)) {
    if (name.endsWith('.deb')) run('dpkg', '--extract', join(archives, name), folder);
  }
  rmSync(state, { recursive: true });
  writeFileSync(
    join(folder, 'fonts.conf'),
    `<fontconfig>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="relative">font-cache</cachedir>
  <alias><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>
</fontconfig>\n`,
  );
}
