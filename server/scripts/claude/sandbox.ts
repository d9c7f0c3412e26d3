import { existsSync, lstatSync, readlinkSync } from 'node:fs';

export const SANDBOX_HOME = '/home/user';
export const SANDBOX_NODE = '/opt/node';
export const SANDBOX_CLAUDE = '/opt/claude';

export interface Sandbox {
  /** Path inside to path outside. */
  readonly readOnly?: Readonly<Record<string, string>>;
  readonly writable?: Readonly<Record<string, string>>;
  readonly cwd?: string;
}

const SYSTEM_FOLDERS = ['/usr', '/bin', '/lib', '/lib64'];

/**
 * The program and arguments that run `command` under bubblewrap, with an empty environment, an empty home and no
 * network but its own loopback. Claude Code is started nowhere else: it would read and write your own configuration.
 */
export function sandboxed(
  command: readonly string[],
  { readOnly, writable, cwd = SANDBOX_HOME }: Sandbox,
): [string, string[]] {
  const system = SYSTEM_FOLDERS.filter((folder) => existsSync(folder)).map((folder) =>
    lstatSync(folder).isSymbolicLink() ? ['--symlink', readlinkSync(folder), folder] : ['--ro-bind', folder, folder],
  );
  const binds = (flag: string, paths: Sandbox['readOnly'] = {}) =>
    Object.entries(paths).map(([inside, outside]) => [flag, outside, inside]);
  const options = [
    ['--unshare-all', '--die-with-parent', '--uid', '1000', '--gid', '1000'],
    ['--clearenv', '--setenv', 'HOME', SANDBOX_HOME, '--setenv', 'PATH', '/usr/bin:/bin'],
    ['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp', '--tmpfs', SANDBOX_HOME],
    ...system,
    ...binds('--bind', writable),
    ...binds('--ro-bind', { [SANDBOX_NODE]: process.execPath, ...readOnly }),
    ['--chdir', cwd],
  ];
  return ['bwrap', [...options.flat(), ...command]];
}
