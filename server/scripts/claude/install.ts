import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Installs packages into `folder` without running their scripts, and gives its `node_modules`. */
export function installInto(folder: string, packages: readonly string[], ...more: string[]): string {
  const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel', 'error'];
  execFileSync('npm', ['install', ...flags, ...more, ...packages], { stdio: ['ignore', 'ignore', 'inherit'] });
  return join(folder, 'node_modules');
}

const CLAUDE = '@anthropic-ai/claude-code';
const SDK = '@anthropic-ai/claude-agent-sdk';

export const claudePackage = (version: string): string => `${CLAUDE}@${version}`;

/** The program, from the `node_modules` that holds `claudePackage`. */
export const CLAUDE_PROGRAM = `${CLAUDE}-linux-${process.arch}/claude`;

interface Release {
  readonly version: string;
  readonly program: string;
  /** The text of the matching Agent SDK's `sdk.d.ts`. */
  readonly declarations: string;
}

const manifestIn = (folder: string): { version: string; claudeCodeVersion?: string } =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Installs a version or a tag of Claude Code, and the Agent SDK that was published with it. */
export function installRelease(folder: string, wanted: string): Release {
  const modules = installInto(join(folder, 'claude'), [claudePackage(wanted)]);
  const { version } = manifestIn(join(modules, CLAUDE));

  // The two share their last number. The SDK's optional packages hold the program once more.
  const patch = version.split('.').at(-1);
  const range = `0.2.${patch} || 0.3.${patch}`;
  const sdk = join(installInto(join(folder, 'sdk'), [`${SDK}@${range}`], '--omit=optional', '--legacy-peer-deps'), SDK);
  if (manifestIn(sdk).claudeCodeVersion !== version) throw new Error(`No SDK in ${range} belongs to ${version}.`);
  return { version, program: join(modules, CLAUDE_PROGRAM), declarations: readFileSync(join(sdk, 'sdk.d.ts'), 'utf8') };
}
