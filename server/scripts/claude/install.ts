import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Installs packages into `folder` without running their scripts, and gives its `node_modules`. */
export function installInto(folder: string, packages: readonly string[]): string {
  const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel', 'error'];
  execFileSync('npm', ['install', ...flags, ...packages], { stdio: ['ignore', 'ignore', 'inherit'] });
  return join(folder, 'node_modules');
}

export const claudePackage = (version: string): string => `@anthropic-ai/claude-code@${version}`;

/** The program, from the `node_modules` that holds `claudePackage`. */
export const CLAUDE_PROGRAM = `@anthropic-ai/claude-code-linux-${process.arch}/claude`;
