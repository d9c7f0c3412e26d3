import type { ConfigDocument } from '../documents/document';
import { remembered } from '../text/memo';
import { startFolderOf } from '../workspace/locate';
import type { Workspace } from '../workspace/workspace';
import { resolveAgents, type AgentEntry } from './components/agents';
import { resolveOutputStyles, type OutputStyleEntry } from './components/output-styles';
import { resolveSkills, type SkillEntry } from './components/skills';
import type { Flags } from './flags';
import { resolveHooks, resolveSessionHooks, type HookEntry } from './hooks';
import { resolveMcpServers, type McpServerEntry } from './servers/servers';
import type { MemoryEntry } from './memory/loader';
import { resolveMemory } from './memory/memory';
import { resolvePermissions, type Permissions } from './permissions';
import type { Plugin } from './plugins/plugin';
import { resolvePlugins, type PluginEntry } from './plugins/plugins';
import { resolvePluginSettings } from './plugins/settings';
import { repositoryAt, type Repository } from './repository';
import type { SettingEntry } from './settings/entries';
import { settingsFiles, UNREAD_POLICY } from './settings/files';
import { MergedSettings } from './settings/settings';
import { projectFlag } from './state';

/**
 * What is in effect for Claude Code started in one folder, with what lost. Each section is worked out when it is first
 * read. Lists go from the highest precedence to the lowest.
 */
export class Configuration {
  readonly repository: Repository | undefined;
  /** What Claude Code files trust and local servers under: the main checkout, or `cwd` outside git. */
  readonly projectRoot: string;
  readonly #sections = new Map<Section<unknown>, unknown>();

  constructor(
    readonly workspace: Workspace,
    readonly cwd: string,
    readonly flags: Flags = {},
  ) {
    this.repository = repositoryAt(workspace.host, cwd);
    this.projectRoot = this.repository?.mainRoot ?? cwd;
  }

  get trusted(): boolean {
    return this.#section(resolveTrust);
  }

  /** Where managed settings may come from besides the files, each as a phrase. */
  get unreadPolicy(): readonly string[] {
    return UNREAD_POLICY[this.workspace.host.platform];
  }

  get settings(): MergedSettings {
    return this.#section(resolveSettings);
  }

  /** Kept apart from `settings`, which can then be read without any plugin. */
  get pluginSettings(): readonly SettingEntry[] {
    return this.#section(resolvePluginSettings);
  }

  get permissions(): Permissions {
    return this.#section(resolvePermissions);
  }

  /** The hooks of settings and plugins, which need no skill or agent to be read. */
  get sessionHooks(): readonly HookEntry[] {
    return this.#section(resolveSessionHooks);
  }

  get hooks(): readonly HookEntry[] {
    return this.#section(resolveHooks);
  }

  get skills(): readonly SkillEntry[] {
    return this.#section(resolveSkills);
  }

  get agents(): readonly AgentEntry[] {
    return this.#section(resolveAgents);
  }

  get outputStyles(): readonly OutputStyleEntry[] {
    return this.#section(resolveOutputStyles);
  }

  get mcpServers(): readonly McpServerEntry[] {
    return this.#section(resolveMcpServers);
  }

  get plugins(): readonly PluginEntry[] {
    return this.#section(resolvePlugins);
  }

  get activePlugins(): readonly Plugin[] {
    return this.#section(resolveActivePlugins);
  }

  /** In load order. */
  get memory(): readonly MemoryEntry[] {
    return this.#section(resolveMemory);
  }

  #section<Value>(resolve: Section<Value>): Value {
    return remembered(this.#sections, resolve, () => resolve(this));
  }
}

type Section<Value> = (configuration: Configuration) => Value;

const resolveTrust = (configuration: Configuration) => projectFlag(configuration, 'hasTrustDialogAccepted');
const resolveSettings = (configuration: Configuration) =>
  new MergedSettings(settingsFiles(configuration), configuration.workspace.host.platform);
const resolveActivePlugins = ({ plugins }: Configuration) =>
  plugins.flatMap(({ status, plugin }) => (status === 'active' && plugin) || []);
const withoutFlags = (workspace: Workspace, cwd: string) => new Configuration(workspace, cwd);

export const configurationAt = (workspace: Workspace, cwd: string, flags?: Flags): Configuration =>
  flags ? new Configuration(workspace, cwd, flags) : workspace.derive(withoutFlags, cwd);

/** The configuration that a file takes part in. */
export const configurationFor = (workspace: Workspace, document: ConfigDocument): Configuration =>
  configurationAt(workspace, startFolderOf(workspace, document));
