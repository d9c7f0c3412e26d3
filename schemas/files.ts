import { agent, pluginAgent } from './agent';
import { once, type Schema } from './facts';
import { keybindings } from './keybindings';
import { lspFile } from './lsp';
import { marketplace } from './marketplace';
import { mcpFile, pluginMcpFile } from './mcp';
import { outputStyle, pluginOutputStyle } from './output-style';
import { permissionTests } from './permission-tests';
import { pluginHooksFile, pluginManifest } from './plugin';
import { rule } from './rule';
import { settings } from './settings/index';
import { command, pluginSkill, skill } from './skill';
import { state } from './state';
import { teamConfig } from './team-config';
import { theme } from './theme';

export interface FileFacts {
  /** What a message calls such a file. */
  readonly noun: string;
  /** `frontmatter` is Markdown that may open with YAML. */
  readonly format: 'json' | 'yaml' | 'frontmatter' | 'markdown';
  readonly schema?: () => Schema;
  /** Takes the place of `schema` for a file in a plugin. */
  readonly pluginSchema?: () => Schema;
  /** Claude Code does not read a larger file. */
  readonly maxBytes?: number;
  /** What its schema does not declare is Claude Code's own record, which can be huge, and is left unread. */
  readonly isPartlyPrivate?: true;
  /** Only the rules that name its kind check it. */
  readonly hasOwnRules?: true;
  /** The keys that go where a fault would cost another kind of file the whole file. */
  readonly failsClosedKeys?: readonly string[];
  /** The keys that have no bearing on what Claude may do, so that a fix to them can be applied in bulk. */
  readonly harmlessKeys?: readonly string[] | 'all';
}

const MIB = 1024 * 1024;
const SKILL_GRANTS = ['hooks', 'allowed-tools'];

const SKILL_LABELS = [
  'description',
  'when_to_use',
  'argument-hint',
  'arguments',
  'model',
  'effort',
  'metadata',
  'license',
  'compatibility',
];
const AGENT_LABELS = ['description', 'color', 'model', 'effort'];
const PLUGIN_LABELS = ['displayName', 'description', 'author', 'homepage', 'repository', 'license', 'keywords'];
const PREFERENCES = [
  'model',
  'effortLevel',
  'outputStyle',
  'language',
  'theme',
  'editorMode',
  'viewMode',
  'attribution',
  'includeCoAuthoredBy',
  'alwaysThinkingEnabled',
  'spinnerTipsEnabled',
  'preferredNotifChannel',
];

const KINDS = {
  settings: {
    noun: 'settings file',
    harmlessKeys: PREFERENCES,
    format: 'json',
    schema: () => settings,
    maxBytes: 2 * MIB,
  },
  skill: {
    noun: 'skill',
    harmlessKeys: SKILL_LABELS,
    format: 'frontmatter',
    schema: once(skill),
    pluginSchema: once(pluginSkill),
    maxBytes: 1e6,
    failsClosedKeys: SKILL_GRANTS,
  },
  command: {
    noun: 'command',
    harmlessKeys: SKILL_LABELS,
    format: 'frontmatter',
    schema: once(command),
    maxBytes: MIB,
    failsClosedKeys: SKILL_GRANTS,
  },
  agent: {
    noun: 'agent',
    harmlessKeys: AGENT_LABELS,
    format: 'frontmatter',
    schema: once(agent),
    pluginSchema: once(pluginAgent),
    maxBytes: MIB,
  },
  'output-style': {
    noun: 'output style',
    harmlessKeys: 'all',
    format: 'frontmatter',
    schema: once(outputStyle),
    pluginSchema: once(pluginOutputStyle),
    maxBytes: MIB,
  },
  rule: { noun: 'rule', harmlessKeys: 'all', format: 'frontmatter', schema: once(rule), maxBytes: 4 * MIB },
  memory: { noun: 'memory file', harmlessKeys: 'all', format: 'markdown', maxBytes: 4 * MIB },
  mcp: { noun: 'MCP file', format: 'json', schema: once(mcpFile), maxBytes: 2 * MIB },
  state: { noun: 'state file', format: 'json', schema: once(state), isPartlyPrivate: true },
  'plugin-manifest': { noun: 'plugin', harmlessKeys: PLUGIN_LABELS, format: 'json', schema: once(pluginManifest) },
  'plugin-hooks': { noun: 'hooks file', format: 'json', schema: once(pluginHooksFile) },
  'plugin-mcp': { noun: 'MCP file', format: 'json', schema: once(pluginMcpFile) },
  'plugin-lsp': { noun: 'language server file', format: 'json', schema: once(lspFile) },
  'plugin-records': { noun: 'record of installed plugins', format: 'json' },
  marketplace: { noun: 'marketplace', format: 'json', schema: once(marketplace) },
  theme: { noun: 'theme', harmlessKeys: 'all', format: 'json', schema: once(theme) },
  keybindings: { noun: 'keybindings file', harmlessKeys: 'all', format: 'json', schema: once(keybindings) },
  'permission-tests': {
    noun: 'file of permission tests',
    format: 'yaml',
    schema: once(permissionTests),
    hasOwnRules: true,
  },
  'team-config': { noun: 'file', format: 'json', schema: once(teamConfig), harmlessKeys: 'all' },
  /** Meant for Claude Code, but where it never looks. */
  stray: { noun: 'file', format: 'markdown' },
} satisfies Record<string, FileFacts>;

export type FileKind = keyof typeof KINDS;

/** Every kind of file that Claude Code reads, and our own. */
export const FILE_KINDS: Readonly<Record<FileKind, FileFacts>> = KINDS;

export const isHarmlessKey = ({ harmlessKeys = [] }: FileFacts, key: string): boolean =>
  harmlessKeys === 'all' || harmlessKeys.includes(key);
