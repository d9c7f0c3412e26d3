import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Relative path to text, bytes or a JSON value. Text that starts with `#!` is made executable. */
export type Files = Readonly<Record<string, unknown>>;

export function writeFile(path: string, content: unknown): void {
  const data = typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data, { mode: String(data).startsWith('#!') ? 0o755 : 0o644 });
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) writeFile(join(folder, name), content);
}

/** Makes a folder that lasts as long as this process. */
export function temporaryFolder(): string {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'claude-config-')));
  process.on('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  // Node runs no exit handler when a signal ends it.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));
  return root;
}
