import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFile } from '../files';
import { SANDBOX_HOME, SANDBOX_NODE } from './sandbox';
import { inSandbox, SANDBOX_PROJECT, withTrust, type Scenario } from './scenario';

/** Writes a scenario at its real paths, which in the sandbox lie in memory. Gives the folder to start in. */
export function layOut(scenario: Scenario): string {
  if (process.execPath !== SANDBOX_NODE) throw new Error('Outside the sandbox this would overwrite real files.');
  const cwd = scenario.cwd ?? SANDBOX_PROJECT;
  for (const folder of [SANDBOX_PROJECT, cwd, '/srv']) mkdirSync(folder, { recursive: true });

  writeFile('/etc/passwd', `user:x:1000:1000::${SANDBOX_HOME}:/bin/bash\n`);
  for (const [path, content] of Object.entries(withTrust(scenario, SANDBOX_PROJECT)))
    writeFile(inSandbox(path), content);
  for (const [link, target] of Object.entries(scenario.symlinks ?? {})) {
    mkdirSync(dirname(inSandbox(link)), { recursive: true });
    symlinkSync(target, inSandbox(link));
  }
  if (scenario.git !== false) execFileSync('git', ['init', '--quiet', '--template=', SANDBOX_PROJECT]);
  return cwd;
}
