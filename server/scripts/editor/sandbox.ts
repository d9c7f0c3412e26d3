import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Relative path to text. Text that starts with `#!` is made executable. */
export type Files = Record<string, string>;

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

/** Makes a folder that lasts as long as this process. */
export function temporaryFolder(): string {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'claude-config-')));
  process.on('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  // Node runs no exit handler when a signal ends it.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));
  return root;
}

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
  const text = JSON.stringify({
    ...quietEditor,
    'claudeConfig.homeDirectory': home,
    'claudeConfig.managedDirectory': managed,
    ...settings,
  });
  // code-server is a remote window, which takes machine-scoped settings only from the second file.
  writeFiles(data, { 'User/settings.json': text, 'Machine/settings.json': text });
  const editorArgs = ['--user-data-dir', data, '--extensions-dir', join(root, 'extensions')];
  return { root, project, home, managed, editorArgs };
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}
