import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import manifest from '../../package.json';
import { inProject } from './project';

const maxBytes = 1_000_000;

/** Packs the built extension into a folder, and returns the file's path. */
export async function packageExtension(folder = inProject()): Promise<string> {
  const packagePath = join(folder, `${manifest.name}-${manifest.version}.vsix`);
  await createVSIX({
    cwd: inProject(),
    packagePath,
    // The bundles hold all that they need.
    dependencies: false,
    allowMissingRepository: true,
    // The Marketplace shows the README's pictures and pages only from a repository's address.
    rewriteRelativeLinks: 'repository' in manifest,
  });
  const { size } = statSync(packagePath);
  if (size > maxBytes) throw new Error(`${packagePath} has ${size} bytes; the limit is ${maxBytes}.`);
  return packagePath;
}
