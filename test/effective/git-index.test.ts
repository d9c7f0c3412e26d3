import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { diskHost } from '../../server/src/host/disk';

const PATHS = ['.claude/settings.json', '.claude/settings.local.json', `${'long/'.repeat(30)}é`, 'z'];

function sandbox() {
  const root = mkdtempSync(join(tmpdir(), 'git-index-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return { root, host: diskHost({ home: root, managedDir: root }) };
}

test.each([
  ['2', 'sha1'],
  ['4', 'sha1'],
  ['2', 'sha256'],
  ['4', 'sha256'],
])('lists what git added to an index of version %s with %s', (version, hash) => {
  const { root, host } = sandbox();
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: '1', GIT_INDEX_VERSION: version };
  const git = (...args) => execFileSync('git', args, { cwd: root, env, stdio: 'pipe' });
  for (const path of [...PATHS, 'untracked']) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), path);
  }
  git('init', `--object-format=${hash}`);
  git('add', ...PATHS.slice(1));
  // This entry gets extended flags.
  git('add', '--intent-to-add', PATHS[0]);
  expect([...host.gitIndex(join(root, '.git/index'))]).toEqual(PATHS);
});

test.each(['', 'not an index', 'DIRC\0\0\0\x02\x7f\0\0\0cut short'])('lists nothing for %j', (content) => {
  const { root, host } = sandbox();
  writeFileSync(join(root, 'index'), content);
  expect(host.gitIndex(join(root, 'index')).size).toBe(0);
});
