import { toCorePath } from '../../src/host/native-paths';
import { createSandbox, type Sandbox, type SandboxOptions } from '../editor/sandbox';
import { writeFiles } from '../files';
import { homeFiles, managedFiles } from './machine';
import { projectFiles } from './project';

/** A sandbox that holds a small web shop, its developer's home and its company's policy. */
export function createSample(settings?: SandboxOptions['settings']): Sandbox {
  const sandbox = createSandbox({ settings });
  writeFiles(sandbox.project, projectFiles);
  writeFiles(sandbox.home, homeFiles(toCorePath(sandbox.project)));
  writeFiles(sandbox.managed, managedFiles);
  return sandbox;
}
