import type * as z from 'zod/mini';
import { withFacts } from '../facts';
import { table } from '../table';
import { administration } from './administration';
import { authentication } from './authentication';
import { automation } from './automation';
import { context } from './context';
import { git } from './git';
import { input } from './input';
import { userInterface } from './interface';
import { mcp } from './mcp';
import { model } from './model';
import { permissions } from './permissions';
import { plugins } from './plugins';
import { remote } from './remote';
import { sandbox } from './sandbox';

const usualKeys = ['permissions', 'hooks', 'env', 'model', 'sandbox', 'statusLine', 'enabledPlugins', 'outputStyle'];

const mistakenKeys = {
  allow: 'permissions.allow',
  allowedTools: 'permissions.allow',
  ask: 'permissions.ask',
  deny: 'permissions.deny',
  deniedTools: 'permissions.deny',
  disallowedTools: 'permissions.deny',
  ignorePatterns: 'permissions.deny',
  defaultMode: 'permissions.defaultMode',
  permissionMode: 'permissions.defaultMode',
  additionalDirectories: 'permissions.additionalDirectories',
  disableBypassPermissionsMode: 'permissions.disableBypassPermissionsMode',
  autoAllowBashIfSandboxed: 'sandbox.autoAllowBashIfSandboxed',
  excludedCommands: 'sandbox.excludedCommands',
  allowedDomains: 'sandbox.network.allowedDomains',
  defaultModel: 'model',
  effort: 'effortLevel',
  environment: 'env',
  environmentVariables: 'env',
  plugins: 'enabledPlugins',
  marketplaces: 'extraKnownMarketplaces',
  enabledMcpServers: 'enabledMcpjsonServers',
  disabledMcpServers: 'disabledMcpjsonServers',
  autoCompact: 'autoCompactEnabled',
};

export const settings = withFacts(
  table({
    ...permissions,
    ...automation,
    ...model,
    ...context,
    ...sandbox,
    ...mcp,
    ...plugins,
    ...git,
    ...userInterface,
    ...input,
    ...remote,
    ...authentication,
    ...administration,
  }),
  { page: 'settings-reference', usualKeys, mistakenKeys },
);

export type Settings = z.output<typeof settings>;

/** Keys that do nothing in a settings file, each with the file that it works in. */
export const KEYS_OF_OTHER_FILES: Readonly<Record<string, string>> = {
  mcpServers: '.mcp.json',
  autoConnectIde: '~/.claude.json',
  autoInstallIdeExtension: '~/.claude.json',
  diffTool: '~/.claude.json',
  externalEditorContext: '~/.claude.json',
  permissionExplainerEnabled: '~/.claude.json',
};

/** Keys that people expect to be settings, each with what does that job. */
export const IMAGINED_SETTINGS: ReadonlyMap<string, string> = new Map([
  ['systemPrompt', 'Use an output style.'],
  ['customInstructions', 'Put instructions in `CLAUDE.md`.'],
  ['dangerouslySkipPermissions', 'It exists only as a flag of the command line.'],
]);
