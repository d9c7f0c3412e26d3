import { chmodSync, rmSync } from 'node:fs';
import { buildSync, type BuildOptions } from 'esbuild';
import { inProject } from './project';

const common: BuildOptions = {
  absWorkingDir: inProject(),
  outdir: 'dist',
  bundle: true,
  minify: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  // The UMD build of jsonc-parser bundles without complaint and then fails to load.
  mainFields: ['module', 'main'],
  logLevel: 'warning',
};

rmSync(inProject('dist'), { recursive: true, force: true });
buildSync({ ...common, entryPoints: { server: 'server/src/lsp/main.ts' } });
// `lsp --stdio` loads the sibling bundle, so that no other command pays for the LSP library.
buildSync({ ...common, entryPoints: { cli: 'server/src/cli/main.ts' }, external: ['./server.js'] });
chmodSync(inProject('dist', 'cli.js'), 0o755);
buildSync({ ...common, entryPoints: { extension: 'client/src/extension.ts' }, external: ['vscode'] });
