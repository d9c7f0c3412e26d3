import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findProgram, fromCondaForge } from '../../server/scripts/editor/programs';
import { machineWith } from '../support/machine';
import { shownIn } from './support';

function neovim() {
  const own = findProgram('nvim', 'nvim.exe');
  const minor = own && /v0\.(\d+)/.exec(spawnSync(own, ['--version'], { encoding: 'utf8' }).stdout)?.[1];
  return Number(minor) >= 11 ? own : path.join(fromCondaForge('nvim', '0.12.2'), 'bin', 'nvim');
}

test(
  'with the documented set-up, Neovim gets diagnostics, completion and changes on disk',
  { timeout: 300_000 },
  () => {
    const machine = machineWith({
      '~/init.lua': shownIn('other-editors.md', 'lua'),
      '.claude/settings.json': { cleanupPeriodDays: true },
      'CLAUDE.md': 'Read @docs/notes.md first.\n',
      'docs/other.md': '',
    });
    // The `claude-config` on its PATH is the built one, kept to the temporary managed folder.
    const [node, args, { cwd, env }] = machine.launch([]);
    const command = [node, ...args].map((word) => `"${word}"`).join(' ');
    if (process.platform === 'win32') machine.write('~/bin/claude-config.cmd', `@chcp 65001 >nul\r\n@${command} %*`);
    else machine.write('~/bin/claude-config', `#!/bin/sh\nexec ${command} "$@"`);

    const journey = path.join(import.meta.dirname, 'neovim.lua');
    const { status, stdout, stderr } = spawnSync(
      neovim(),
      ['--headless', '-u', machine.at('~/init.lua'), '-l', journey],
      {
        cwd,
        env: { ...env, PATH: [machine.at('~/bin'), env.PATH].join(path.delimiter) },
        encoding: 'utf8',
        timeout: 120_000,
      },
    );
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      opened: ['invalid-value'],
      edited: [],
      completions: expect.arrayContaining([expect.stringContaining('acceptEdits')]),
      before_the_file_exists: ['dead-import'],
      after_the_file_exists: [],
    });
  },
);
