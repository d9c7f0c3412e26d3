import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { powerShellMounts } from '../claude/powershell';
import { SANDBOX_CLAUDE, SANDBOX_NODE, sandboxed } from '../claude/sandbox';
import { inProject } from '../project';
import type { Case } from './cases';
import type { Outcome } from './replay-one';

const TIME_LIMIT = 180_000;
const SCRIPT = '/opt/replay-one.js';

/** Replays each case against `program`, in a sandbox of its own, and prints what changed. `folder` is for scratch. */
export async function replayCases(cases: readonly Case[], program: string, folder: string): Promise<Outcome[]> {
  const outfile = join(folder, 'replay-one.js');
  buildSync({
    entryPoints: [inProject('server/scripts/verify/replay-one.ts')],
    bundle: true,
    platform: 'node',
    outfile,
  });
  const readOnly = { [SANDBOX_CLAUDE]: program, [SCRIPT]: outfile };

  const outcomes: Outcome[] = [];
  // The workers share one iterator, so each takes the next case.
  const queue = cases.values();
  async function work(): Promise<void> {
    for (const recorded of queue) {
      const outcome = await replay(recorded, { ...readOnly, ...powerShellMounts(recorded) });
      outcomes.push(outcome);
      for (const change of outcome.changes) console.log(`${recorded.id}: ${change}`);
      for (const failure of outcome.failures) console.log(`${recorded.id}: no answer: ${failure}`);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return outcomes;
}

function replay(recorded: Case, readOnly: Record<string, string>): Promise<Outcome> {
  const [bubblewrap, args] = sandboxed([SANDBOX_NODE, SCRIPT], { readOnly });
  return new Promise((resolve) => {
    const child = execFile(bubblewrap, args, { timeout: TIME_LIMIT }, (error, stdout, stderr) => {
      if (!error) return resolve(JSON.parse(stdout));
      resolve({ changes: [], failures: [error.killed ? `still running after ${TIME_LIMIT / 1000} s` : stderr.trim()] });
    });
    // When the sandbox does not start, the callback says why.
    child.stdin?.on('error', () => {}).end(JSON.stringify(recorded));
  });
}
