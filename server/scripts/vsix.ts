import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { name, version } from '../../package.json';
import { inProject } from './project';

const maxBytes = 1_000_000;

/** Packs the built extension into a folder, and returns the file's path. */
export async function packageExtension(folder = inProject()): Promise<string> {
  const packagePath = join(folder, `${name}-${version}.vsix`);
  await createVSIX({
    cwd: inProject(),
    packagePath,
    // The bundles hold all that they need.
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  const { size } = statSync(packagePath);
  if (size > maxBytes) throw new Error(`${packagePath} has ${size} bytes; the limit is ${maxBytes}.`);
  return packagePath;
}
