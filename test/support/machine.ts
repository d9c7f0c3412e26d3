import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { withTrust } from '../../server/scripts/claude/scenario';
import { writeFile } from '../../server/scripts/files';

const CLI = path.resolve(import.meta.dirname, '../../dist/cli.js');

/**
 * A temporary project, home and managed folder on the real disk, removed when the test ends. A path in `files` is
 * relative to the project, or starts with `~/` or `managed/`.
 */
export function machineWith(files = {}, { trusted } = {}) {
  const root = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'claude config é-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const [project, home, managed] = ['project', 'home', 'managed'].map((name) => path.join(root, name));
  const at = (file) => {
    if (file.startsWith('~/')) return path.join(home, file.slice(2));
    return path.join(file.startsWith('managed/') ? root : project, file);
  };
  const write = (file, content) => writeFile(at(file), content);

  for (const folder of [path.join(project, '.git'), home, managed]) fs.mkdirSync(folder, { recursive: true });
  const trustedAs = project.replaceAll('\\', '/');
  for (const [file, content] of Object.entries(withTrust({ files, trusted }, trustedAs))) write(file, content);

  /** How to start the built command line so that it sees this machine and nothing of the real one. */
  const launch = (args) => [
    process.execPath,
    [CLI, '--managed-dir', managed, ...args],
    { cwd: project, env: { HOME: home, USERPROFILE: home, PATH: process.env.PATH, NO_COLOR: '1' } },
  ];

  function run(args, options = {}) {
    const [node, nodeArgs, defaults] = launch(args);
    return spawnSync(node, nodeArgs, {
      ...defaults,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      timeout: 50_000,
      ...options,
    });
  }

  return { project, home, managed, at, write, read: (file) => fs.readFileSync(at(file), 'utf8'), launch, run };
}
