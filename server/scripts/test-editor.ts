import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { signedInPage } from './editor/browser';
import { startCodeServer } from './editor/code-server';
import { hasDisplay, toolsFolder } from './editor/programs';
import { createSandbox, type Sandbox } from './editor/sandbox';
import { inProject } from './project';

const timeLimit = 20 * 60_000;

/** Runs the suite at `entry`, and returns an exit code. */
type Route = (sandbox: Sandbox, entry: string, env: Record<string, string>) => Promise<number>;

const inDesktop: Route = (sandbox, entry, env) =>
  runTests({
    cachePath: join(toolsFolder, 'vscode'),
    extensionDevelopmentPath: inProject(),
    extensionTestsPath: entry,
    extensionTestsEnv: { ...env, CLAUDE_CONFIG_DIR: undefined },
    launchArgs: [sandbox.project, ...sandbox.editorArgs],
  });

const workbenchChatter =
  /connection token|Creating a socket|grace time|Service Worker|builtin extensions|workbench contribution|SkillDiscovery|punycode/;

function relayLog(_level: string, args: unknown[]): void {
  if (!workbenchChatter.test(String(args[0]))) console.log(...args);
}

const inCodeServer: Route = async (sandbox, entry, env) => {
  const server = await startCodeServer(sandbox, { env });
  const page = await signedInPage(server);
  const url = new URL(server.url);
  const remote = (path: string) => `vscode-remote://${url.host}${encodeURI(path)}`;
  const payload = { extensionDevelopmentPath: remote(inProject()), extensionTestsPath: remote(entry) };
  url.searchParams.set('payload', JSON.stringify(Object.entries(payload)));

  // The workbench calls these two when it runs extension tests in a browser.
  return new Promise((resolve, reject) => {
    Promise.all([
      page.exposeFunction('codeAutomationLog', relayLog),
      page.exposeFunction('codeAutomationExit', resolve),
    ])
      .then(() => page.goto(url.href))
      .catch(reject);
    page.on('crash', () => reject(new Error('The browser crashed.')));
    setTimeout(() => reject(new Error(`The suite did not end within ${timeLimit / 1000} s.`)), timeLimit);
  });
};

const routes: Record<string, Route> = { desktop: inDesktop, 'code-server': inCodeServer };

/** Bundles the runner with the journeys whose file names hold one of the filters. */
function bundleSuite(filters: string[]): string {
  const journeys = readdirSync(inProject('test/vscode'))
    .filter((name) => name.endsWith('.test.ts'))
    .filter((name) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
  // Inside the checkout, so that the editor takes the suite for part of the extension and Node finds its packages.
  const outfile = inProject('.vscode-test', 'suite.js');
  const loaders = journeys.map((name) => `require(${JSON.stringify(`./${name}`)});`).join('');
  buildSync({
    stdin: {
      contents: `exports.run = () => require('./support/run').run(() => {${loaders}});`,
      resolveDir: inProject('test/vscode'),
    },
    outfile,
    bundle: true,
    platform: 'node',
    packages: 'external',
  });
  return outfile;
}

async function main(): Promise<void> {
  const name = process.env.TEST_EDITOR || (hasDisplay ? 'desktop' : 'code-server');
  const route = routes[name];
  if (!route) throw new Error(`TEST_EDITOR must be ${Object.keys(routes).join(' or ')}.`);
  console.log(`Running the editor suite in ${name}`);
  const sandbox = createSandbox();
  process.exit(await route(sandbox, bundleSuite(process.argv.slice(2)), { TEST_SANDBOX: JSON.stringify(sandbox) }));
}

void main();
