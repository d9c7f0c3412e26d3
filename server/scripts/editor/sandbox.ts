import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, writeFiles } from '../files';

/** Everything that one editor reads and writes, so that it meets none of the machine's own configuration. */
export interface Sandbox {
  root: string;
  project: string;
  home: string;
  managed: string;
  /** The editor's arguments that keep its own settings and extensions in the sandbox. */
  editorArgs: string[];
}

export interface SandboxOptions {
  /** Existing folders to use in place of new, empty ones. They are never removed. */
  folders?: Partial<Pick<Sandbox, 'project' | 'home' | 'managed'>>;
  /** More editor settings. */
  settings?: Record<string, unknown>;
}

const quietEditor = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  'security.workspace.trust.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** Makes a sandbox in a temporary folder. */
export function createSandbox({ folders, settings }: SandboxOptions = {}): Sandbox {
  const root = temporaryFolder();
  const {
    project = join(root, 'storefront'),
    home = join(root, 'home'),
    managed = join(root, 'managed'),
  } = folders ?? {};
  for (const folder of [project, home, managed]) mkdirSync(folder, { recursive: true });

  const data = join(root, 'editor');
  const all = {
    ...quietEditor,
    'claudeConfig.homeDirectory': home,
    'claudeConfig.managedDirectory': managed,
    ...settings,
  };
  // code-server is a remote window, which takes machine-scoped settings only from the second file.
  writeFiles(data, { 'User/settings.json': all, 'Machine/settings.json': all });
  const editorArgs = ['--user-data-dir', data, '--extensions-dir', join(root, 'extensions')];
  return { root, project, home, managed, editorArgs };
}
