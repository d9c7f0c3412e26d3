import { execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { inProject } from '../../server/scripts/project';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';
import { scriptedServer } from '../support/mcp-servers';

const SETTINGS = '.claude/settings.json';
const UNTRACKED = new Set(['.git', '.vscode-test', 'dist', 'node_modules'].map((name) => inProject(name)));

/** The first code block of a language in a page of the docs. */
export const shownIn = (page, language) =>
  fs.readFileSync(inProject('docs', page), 'utf8').split(`\`\`\`${language}\n`)[1].split('```')[0];

/** Through a shell, because on Windows npm is a batch file. */
export const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** The project's sources, never built. Packing builds, which in place would take `dist` from under the other tests. */
export function freshCheckout() {
  const folder = machineWith().at('~/checkout');
  fs.cpSync(inProject(), folder, { recursive: true, filter: (source) => !UNTRACKED.has(source) });
  return folder;
}

/** Installs the package in another project, and uses each of its bundles there. */
export async function expectInstallable(specifier, ...flags) {
  const machine = machineWith({
    'package.json': { private: true },
    [SETTINGS]: { cleanupPeriodDays: true },
    '.mcp.json': { mcpServers: { s: { command: process.execPath, args: ['s.cjs'] } } },
    's.cjs': scriptedServer("() => ({ tools: [tool('ping')] })"),
  });
  shell(`npm install --no-audit --no-fund ${flags.join(' ')} "${specifier}"`, machine.project);

  const inside = (folder) => fs.readdirSync(machine.at(`node_modules/${folder}`)).toSorted();
  expect(inside('.').filter((name) => !name.startsWith('.'))).toEqual(['claude-config']);
  expect(inside('claude-config').filter((name) => !name.endsWith('.md'))).toEqual([
    'LICENSE',
    'dist',
    'package.json',
    'schemas',
  ]);
  expect(inside('claude-config/dist')).toEqual(expect.arrayContaining(['cli.bundle.cache', 'server.bundle.cache']));
  expect(inside('claude-config/schemas')).toEqual(['json']);
  expect(inside('claude-config/schemas/json')).toEqual(fs.readdirSync(inProject('schemas/json')).toSorted());

  const launch = (args) => {
    const [node, [, ...rest], options] = machine.launch(args);
    return [node, [machine.at('node_modules/claude-config/dist/cli.js'), ...rest], options];
  };
  const [, , options] = launch([]);
  const run = (command) =>
    spawnSync(`${path.join('node_modules', '.bin', 'claude-config')} --managed-dir "${machine.managed}" ${command}`, {
      ...options,
      shell: true,
      encoding: 'utf8',
    });
  expect(run('check')).toMatchObject({ status: 1, stdout: expect.stringContaining('invalid-value') });
  expect(run('mcp tools s --yes')).toMatchObject({ status: 0, stdout: expect.stringContaining('mcp__s__ping') });

  const server = await startServer({ ...machine, launch });
  await server.open(SETTINGS);
  await server.expectCodes(SETTINGS, ['invalid-value']);
}
