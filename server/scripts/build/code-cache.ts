import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../files';
import { LspClient } from '../lsp-client';
import { inProject } from '../project';
import { createSample } from '../sample/create';
import { everydayFiles } from './everyday-files';

/** Puts each bundle through its everyday work on the sample, under `recorder`, which saves the code that V8 compiled. */
export async function recordCodeCaches(recorder: string): Promise<void> {
  const { project, home, managed } = createSample();
  const places = ['--home', home, '--managed-dir', managed];
  // No NODE_OPTIONS either: V8 refuses code that was compiled under other flags.
  const options = { cwd: project, env: { HOME: home } };

  writeFiles(project, everydayFiles);

  // Each run starts from the last one's cache, so they add up.
  for (const args of [['check'], ['check', '--format', 'json'], ['effective'], ['explain', 'Bash(git push)']]) {
    const command = [recorder, inProject('dist', 'cli.bundle.js'), ...args, ...places];
    const { status, stderr } = spawnSync(process.execPath, command, options);
    if (status !== 0 && status !== 1) throw new Error(`\`${args.join(' ')}\` failed on the sample: ${stderr}`);
  }

  const settings = join(project, '.claude', 'settings.json');
  const text = readFileSync(settings, 'utf8');
  const server = [process.execPath, recorder, inProject('dist', 'server.bundle.js'), '--stdio', ...places];
  const client = new LspClient(server, project, settings, options);
  await client.open(text);
  for (const feature of ['completion', 'hover'] as const) await client.ask(feature, text, '"Bash');
  await client.stop();
}
