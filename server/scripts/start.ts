import { spawnSync } from 'node:child_process';
import { startCodeServer } from './editor/code-server';
import { findProgram, hasDisplay } from './editor/programs';
import type { Sandbox } from './editor/sandbox';
import { createSample } from './sample/create';
import { packageExtension } from './vsix';

const isWindows = process.platform === 'win32';

function findDesktop(): string | undefined {
  if (!hasDisplay) return undefined;
  return findProgram(
    isWindows ? 'code.cmd' : 'code',
    '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
  );
}

function openInDesktop(code: string, sandbox: Sandbox, vsix: string): void {
  const run = (...args: string[]) => {
    // On Windows `code` is a batch file, which only a shell can start.
    const quote = (word: string) => (isWindows ? `"${word}"` : word);
    const { status } = spawnSync(quote(code), [...sandbox.editorArgs, ...args].map(quote), {
      shell: isWindows,
      stdio: 'inherit',
    });
    if (status !== 0) process.exit(status ?? 1);
  };
  run('--install-extension', vsix);
  console.log('\nThe sample opens in a VS Code window of its own. Close it to end, and to remove the sample.');
  run('--wait', sandbox.project);
}

async function openInCodeServer(sandbox: Sandbox, vsix: string): Promise<void> {
  const { url, password } = await startCodeServer(sandbox, { vsix });
  console.log(`\nOpen:     ${url}\nPassword: ${password}\n`);
  console.log('Begin with README.md in the sample, and the Claude Config icon in the activity bar.');
  console.log('Press Ctrl+C to end, and to remove the sample.');
}

async function main(): Promise<void> {
  const sandbox = createSample();
  const vsix = await packageExtension(sandbox.root);
  const code = findDesktop();
  if (code) openInDesktop(code, sandbox, vsix);
  else await openInCodeServer(sandbox, vsix);
}

void main();
