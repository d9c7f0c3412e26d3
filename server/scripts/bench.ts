// `npm run bench -- [FOLDER]`: times claude-config and its peers in turn, on copies of the skills, agents and commands
// in FOLDER. Linux only, with bubblewrap.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { CLAUDE_CODE_VERSION } from '#schemas/catalog/version';
import { madeUpSamples, samplesIn } from './bench/corpus';
import { INSIDE, writeInputs } from './bench/inputs';
import { claudePackage, installInto } from './claude/install';
import { SANDBOX_NODE, sandboxed } from './claude/sandbox';
import { inProject } from './project';

const [folder] = process.argv.slice(2);
const root = mkdtempSync(join(tmpdir(), 'claude-config-bench-'));
try {
  console.log('Installing the peers and writing the inputs…');
  const peers = installInto(join(root, 'peers'), [
    claudePackage(CLAUDE_CODE_VERSION),
    'vscode-langservers-extracted@4',
  ]);
  writeInputs(join(root, 'inputs'), folder ? samplesIn(folder) : madeUpSamples());
  // The stopwatch runs inside the sandbox too, so that starting the sandbox is in nobody's time.
  const measure = join(root, 'measure.js');
  buildSync({
    entryPoints: [inProject('server/scripts/bench/measure.ts')],
    bundle: true,
    platform: 'node',
    outfile: measure,
  });
  const readOnly = {
    [INSIDE.peers]: peers,
    [INSIDE.dist]: inProject('dist'),
    [INSIDE.inputs]: join(root, 'inputs'),
    [INSIDE.settingsSchema]: inProject('schemas/json/settings.schema.json'),
    '/opt/measure.js': measure,
  };
  const { status, error } = spawnSync(...sandboxed([SANDBOX_NODE, '/opt/measure.js'], { readOnly }), {
    stdio: 'inherit',
  });
  if (error) throw error;
  process.exitCode = status ?? 1;
} finally {
  rmSync(root, { recursive: true, force: true });
}
