import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync, type BuildOptions } from 'esbuild';
import { recordCodeCaches } from './build/code-cache';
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

/** In the form that `runBundle` takes. Siblings stay out, so that no command pays for a library that it does not use. */
const launched: BuildOptions = {
  ...common,
  banner: { js: '(function (require) {' },
  footer: { js: '})' },
  supported: { 'dynamic-import': false },
  legalComments: 'none',
  external: ['./server.js', './mcp.js'],
};

/** esbuild escapes all but regular expressions, and one character beyond ASCII makes a bundle slower to decode. */
const asAscii = (code: string) =>
  code.replaceAll(/[\u0080-\uFFFF]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

const recorder = inProject('dist', 'record-cache.js');

rmSync(inProject('dist'), { recursive: true, force: true });
buildSync({ ...common, entryPoints: ['server/src/launch/cli.ts', 'server/src/launch/server.ts'] });
chmodSync(inProject('dist', 'cli.js'), 0o755);
const { outputFiles } = buildSync({
  ...launched,
  write: false,
  entryPoints: { 'cli.bundle': 'server/src/cli/main.ts', 'server.bundle': 'server/src/lsp/main.ts' },
});
for (const { path, text } of outputFiles) writeFileSync(path, asAscii(text));
buildSync({ ...common, entryPoints: { mcp: 'server/src/mcp/main.ts' } });
buildSync({ ...common, entryPoints: { extension: 'client/src/extension.ts' }, external: ['vscode'] });
buildSync({ ...common, entryPoints: ['server/scripts/build/record-cache.ts'] });
void recordCodeCaches(recorder).then(() => rmSync(recorder));
