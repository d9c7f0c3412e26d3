import { agent, pluginAgent } from './agent';
import { once, type Schema } from './facts';
import { keybindings } from './keybindings';
import { lspFile } from './lsp';
import { marketplace } from './marketplace';
import { mcpFile, pluginMcpFile } from './mcp';
import { outputStyle, pluginOutputStyle } from './output-style';
import { pluginHooksFile, pluginManifest } from './plugin';
import { rule } from './rule';
import { settings } from './settings/index';
import { command, pluginSkill, skill } from './skill';
import { state } from './state';
import { theme } from './theme';

export interface FileFacts {
  /** What a message calls such a file. */
  readonly noun: string;
  /** `frontmatter` is Markdown that may open with YAML. */
  readonly format: 'json' | 'frontmatter' | 'markdown';
  readonly schema?: () => Schema;
  /** Takes the place of `schema` for a file in a plugin. */
  readonly pluginSchema?: () => Schema;
  /** Claude Code does not read a larger file. */
  readonly maxBytes?: number;
  /** The keys that go where a fault would cost another kind of file the whole file. */
  readonly failsClosedKeys?: readonly string[];
}

const MIB = 1024 * 1024;
const SKILL_GRANTS = ['hooks', 'allowed-tools'];

const KINDS = {
  settings: { noun: 'settings file', format: 'json', schema: () => settings, maxBytes: 2 * MIB },
  skill: {
    noun: 'skill',
    format: 'frontmatter',
    schema: once(skill),
    pluginSchema: once(pluginSkill),
    maxBytes: 1e6,
    failsClosedKeys: SKILL_GRANTS,
  },
  command: {
    noun: 'command',
    format: 'frontmatter',
    schema: once(command),
    maxBytes: MIB,
    failsClosedKeys: SKILL_GRANTS,
  },
  agent: { noun: 'agent', format: 'frontmatter', schema: once(agent), pluginSchema: once(pluginAgent), maxBytes: MIB },
  'output-style': {
    noun: 'output style',
    format: 'frontmatter',
    schema: once(outputStyle),
    pluginSchema: once(pluginOutputStyle),
    maxBytes: MIB,
  },
  rule: { noun: 'rule', format: 'frontmatter', schema: once(rule), maxBytes: 4 * MIB },
  memory: { noun: 'memory file', format: 'markdown', maxBytes: 4 * MIB },
  mcp: { noun: 'MCP file', format: 'json', schema: once(mcpFile), maxBytes: 2 * MIB },
  state: { noun: 'state file', format: 'json', schema: once(state) },
  'plugin-manifest': { noun: 'plugin', format: 'json', schema: once(pluginManifest) },
  'plugin-hooks': { noun: 'hooks file', format: 'json', schema: once(pluginHooksFile) },
  'plugin-mcp': { noun: 'MCP file', format: 'json', schema: once(pluginMcpFile) },
  'plugin-lsp': { noun: 'language server file', format: 'json', schema: once(lspFile) },
  marketplace: { noun: 'marketplace', format: 'json', schema: once(marketplace) },
  theme: { noun: 'theme', format: 'json', schema: once(theme) },
  keybindings: { noun: 'keybindings file', format: 'json', schema: once(keybindings) },
} satisfies Record<string, FileFacts>;

export type FileKind = keyof typeof KINDS;

/** Every kind of file that Claude Code reads. */
export const FILE_KINDS: Readonly<Record<FileKind, FileFacts>> = KINDS;
