import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { signedInPage } from './editor/browser';
import { startCodeServer } from './editor/code-server';
import { hasDisplay, toolsFolder } from './editor/programs';
import { createSandbox, type Sandbox } from './editor/sandbox';
import { inProject } from './project';

const timeLimit = 20 * 60_000;

/** Runs the suite at `entry`, and returns an exit code. */
type Route = (sandbox: Sandbox, entry: string, env: Record<string, string>) => Promise<number>;

const cachePath = join(toolsFolder, 'vscode');

const inDesktop: Route = (sandbox, entry, env) =>
  runTests({
    cachePath,
    extensionDevelopmentPath: inProject(),
    extensionTestsPath: entry,
    extensionTestsEnv: { ...env, CLAUDE_CONFIG_DIR: undefined },
    launchArgs: [sandbox.project, ...sandbox.editorArgs],
  });

/** `runTests` always switches workspace trust off. */
const inUntrustedDesktop: Route = async (sandbox, entry, env) => {
  const suite = [`--extensionDevelopmentPath=${inProject()}`, `--extensionTestsPath=${entry}`];
  const args = [sandbox.project, ...sandbox.editorArgs, '--no-sandbox', ...suite];
  const options = { env: { ...process.env, ...env, CLAUDE_CONFIG_DIR: undefined }, timeout: timeLimit };
  return spawnSync(await downloadAndUnzipVSCode({ cachePath }), args, { ...options, stdio: 'inherit' }).status ?? 1;
};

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
  return new Promise<number>((resolve, reject) => {
    Promise.all([
      page.exposeFunction('codeAutomationLog', relayLog),
      page.exposeFunction('codeAutomationExit', resolve),
    ])
      .then(() => page.goto(url.href))
      .catch(reject);
    page.on('crash', () => reject(new Error('The browser crashed.')));
    setTimeout(() => reject(new Error(`The suite did not end within ${timeLimit / 1000} s.`)), timeLimit);
  }).finally(() => page.close());
};

const routes: Record<string, Record<'trusted' | 'restricted', Route>> = {
  desktop: { trusted: inDesktop, restricted: inUntrustedDesktop },
  'code-server': { trusted: inCodeServer, restricted: inCodeServer },
};

/** A window cannot lose its trust without reloading, so this journey gets one of its own. */
const restrictedJourney = 'restricted-mode.test.ts';
const restricting = {
  'security.workspace.trust.enabled': true,
  'security.workspace.trust.startupPrompt': 'never',
  'security.workspace.trust.untrustedFiles': 'open',
};

/** The journeys whose file names hold one of the filters. */
const journeysFor = (filters: string[]): string[] =>
  readdirSync(inProject('test/vscode'))
    .filter((name) => name.endsWith('.test.ts'))
    .filter((name) => filters.length === 0 || filters.some((filter) => name.includes(filter)));

/** Bundles the runner with the journeys. */
function bundleSuite(journeys: string[]): string {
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

function runWindow(route: Route, journeys: string[], settings?: Record<string, unknown>): Promise<number> {
  const sandbox = createSandbox({ settings });
  return route(sandbox, bundleSuite(journeys), { TEST_SANDBOX: JSON.stringify(sandbox) });
}

async function main(): Promise<void> {
  const name = process.env.TEST_EDITOR || (hasDisplay ? 'desktop' : 'code-server');
  const route = routes[name];
  if (!route) throw new Error(`TEST_EDITOR must be ${Object.keys(routes).join(' or ')}.`);
  console.log(`Running the editor suite in ${name}`);
  const journeys = journeysFor(process.argv.slice(2));
  if (journeys.length === 0) throw new Error('No journey has such a name.');
  const trusted = journeys.filter((journey) => journey !== restrictedJourney);
  const codes = [
    trusted.length > 0 && (await runWindow(route.trusted, trusted)),
    journeys.includes(restrictedJourney) && (await runWindow(route.restricted, [restrictedJourney], restricting)),
  ];
  process.exit(codes.find(Boolean) || 0);
}

void main();
