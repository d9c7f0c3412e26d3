import { BUILT_IN_AGENTS, BUILT_IN_OUTPUT_STYLES } from '#schemas/catalog/built-ins';
import type { Headless } from '../claude/headless';
import type { Command, HooksByEvent } from '../claude/messages';
import type { Scenario } from '../claude/scenario';

const SCOPE_OF_SOURCE: Readonly<Record<string, string>> = {
  userSettings: 'user',
  projectSettings: 'project',
  localSettings: 'local',
  flagSettings: 'flag',
  cliArg: 'flag',
  policySettings: 'managed',
};

/** How to learn each part of the effective configuration from Claude Code, in the form that the cases record. */
export const SECTIONS = {
  settings: async (claude) => (await claude.ask('get_settings')).effective,

  async permissions(claude) {
    const { rules } = (await claude.ask('list_permission_rules')).state;
    return rules.flatMap(({ behavior, rule, source, notInEffect }) =>
      notInEffect ? [] : { behavior, rule, scope: SCOPE_OF_SOURCE[source] ?? source },
    );
  },

  async hooks(claude) {
    const { hooks, policy } = await claude.ask('get_hooks_listing');
    const listed = hooks.flatMap(({ event, matcher, type, commandText, disabled }) =>
      type === 'command' && !disabled ? { event, matcher, command: commandText } : [],
    );
    if (policy.disabledByPolicy || !(policy.managedOnly || policy.pluginOnly)) return listed;
    // Under these locks the managed hooks run, but the listing hides them.
    const managed = (await claude.ask('get_settings')).sources.find(({ source }) => source === 'policySettings');
    return [...listed, ...commandsIn(managed?.settings.hooks ?? {})];
  },

  async skills(claude) {
    const { commands } = await claude.ask('initialize');
    if (!commands.some(({ builtin }) => builtin)) throw new Error('This release does not mark its built-in commands.');
    return Object.fromEntries(commands.filter(({ builtin }) => !builtin).map((each) => [each.name, asWritten(each)]));
  },

  async agents(claude, { files }) {
    const { agents } = await claude.ask('initialize');
    // Nothing marks a built-in agent, and a file may take its name.
    const own = agents.filter(
      ({ name, description }) => !BUILT_IN_AGENTS.has(name) || JSON.stringify(files).includes(description),
    );
    return Object.fromEntries(own.map(({ name, description }) => [name, description]));
  },

  outputStyles: async (claude) =>
    (await claude.ask('initialize')).available_output_styles.filter((name) => !BUILT_IN_OUTPUT_STYLES.has(name)),

  mcpServers: async (claude) =>
    (await claude.converse()).messages
      .flatMap((message) => (message.type === 'system' && message.subtype === 'init' ? message.mcp_servers : []))
      .flatMap(({ name, status }) => (status === 'disabled' ? [] : name)),

  async memory(claude, { files = {}, look = [] }) {
    const { sent } = await claude.converse();
    const seen = look.filter((marker) => sent.some((request) => request.includes(marker)));
    return Object.entries(files).flatMap(([path, text]) =>
      typeof text === 'string' && seen.some((marker) => text.includes(marker)) ? path : [],
    );
  },
} satisfies Record<string, (claude: Headless, scenario: Scenario) => Promise<unknown>>;

export type Section = keyof typeof SECTIONS;

const commandsIn = (hooksByEvent: HooksByEvent) =>
  Object.entries(hooksByEvent).flatMap(([event, groups]) =>
    groups.flatMap(({ matcher = '', hooks }) =>
      hooks.flatMap(({ command }) => (command ? { event, matcher, command } : [])),
    ),
  );

/** The menu puts a plugin's name before a description, and a scope after it. */
function asWritten({ name, description, descriptionEnding = '' }: Command): string {
  const label = `(${name.split(':')[0]}) `;
  const start = name.includes(':') && description.startsWith(label) ? label.length : 0;
  const end = description.length - (description.endsWith(descriptionEnding) ? descriptionEnding.length : 0);
  return description.slice(start, end);
}
