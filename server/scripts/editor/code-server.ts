import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fromCondaForge } from './programs';
import type { Sandbox } from './sandbox';

const version = '4.114.0';

const flags = [
  '--auth=password',
  '--bind-addr=127.0.0.1:0',
  '--disable-getting-started-override',
  '--disable-proxy',
  '--disable-telemetry',
  '--disable-update-check',
];

export interface CodeServer {
  url: string;
  password: string;
}

interface Options {
  /** An extension to install first. */
  vsix?: string;
  /** More variables for the editor and its extensions. */
  env?: Record<string, string>;
}

/** Starts code-server on a free loopback port. It ends with this process. */
export async function startCodeServer(sandbox: Sandbox, options: Options = {}): Promise<CodeServer> {
  const prefix = fromCondaForge('code-server', version);
  // The package's own launcher splits arguments at spaces, and takes whichever Node is first on the PATH.
  const node = join(prefix, 'bin', 'node');
  const args = [join(prefix, 'share/code-server/out/node/entry.js'), ...sandbox.editorArgs];
  const password = randomBytes(12).toString('hex');
  const env = {
    PATH: [join(prefix, 'bin'), process.env.PATH].join(delimiter),
    HOME: sandbox.home,
    // Keeps code-server's own files out of a home that the caller lent.
    XDG_CONFIG_HOME: join(sandbox.root, 'config'),
    XDG_DATA_HOME: join(sandbox.root, 'data'),
    XDG_CACHE_HOME: join(sandbox.root, 'cache'),
    EXTENSIONS_GALLERY: '{}',
    PASSWORD: password,
    ...options.env,
  };
  if (options.vsix) execFileSync(node, [...args, '--install-extension', options.vsix], { env });

  // A process group of its own, so that the extension host and the language server end with it.
  const child = spawn(node, [...args, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  process.prependListener('exit', () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
  });

  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  return new Promise((resolve, reject) => {
    child.on('close', () => reject(new Error(`code-server ended before it listened.\n${errors}`)));
    createInterface(child.stdout).on('line', (line) => {
      const url = /HTTP server listening on (\S+)/.exec(line)?.[1];
      if (url) resolve({ url: `${url}?${new URLSearchParams({ folder: sandbox.project })}`, password });
    });
  });
}
