import { agent } from './agent';
import { once, type Schema } from './facts';
import { settings } from './settings/index';
import { command, skill } from './skill';

export interface FileFacts {
  /** What a message calls such a file. */
  readonly noun: string;
  /** `frontmatter` is Markdown that may open with YAML. */
  readonly format: 'json' | 'frontmatter' | 'markdown';
  readonly schema?: () => Schema;
  /** Claude Code does not read a larger file. */
  readonly maxBytes?: number;
  /** The keys that go where a fault would cost another kind of file the whole file. */
  readonly failsClosedKeys?: readonly string[];
}

const MIB = 1024 * 1024;
const SKILL_GRANTS = ['hooks', 'allowed-tools'];

const KINDS = {
  settings: { noun: 'settings file', format: 'json', schema: () => settings, maxBytes: 2 * MIB },
  skill: { noun: 'skill', format: 'frontmatter', schema: once(skill), maxBytes: 1e6, failsClosedKeys: SKILL_GRANTS },
  command: {
    noun: 'command',
    format: 'frontmatter',
    schema: once(command),
    maxBytes: MIB,
    failsClosedKeys: SKILL_GRANTS,
  },
  agent: { noun: 'agent', format: 'frontmatter', schema: once(agent), maxBytes: MIB },
  'output-style': { noun: 'output style', format: 'frontmatter', maxBytes: MIB },
  rule: { noun: 'rule', format: 'frontmatter', maxBytes: 4 * MIB },
  memory: { noun: 'memory file', format: 'markdown', maxBytes: 4 * MIB },
  mcp: { noun: 'MCP file', format: 'json', maxBytes: 2 * MIB },
  state: { noun: 'state file', format: 'json' },
  'plugin-manifest': { noun: 'plugin', format: 'json' },
  'plugin-hooks': { noun: 'hooks file', format: 'json' },
  'plugin-mcp': { noun: 'MCP file', format: 'json' },
  'plugin-lsp': { noun: 'language server file', format: 'json' },
  marketplace: { noun: 'marketplace', format: 'json' },
  theme: { noun: 'theme', format: 'json' },
  keybindings: { noun: 'keybindings file', format: 'json' },
} satisfies Record<string, FileFacts>;

export type FileKind = keyof typeof KINDS;

/** Every kind of file that Claude Code reads. */
export const FILE_KINDS: Readonly<Record<FileKind, FileFacts>> = KINDS;
