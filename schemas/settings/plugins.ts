import * as z from 'zod/mini';
import { about, choice, options, withFacts, type Facts } from '../facts';
import { nameOf } from '../frontmatter';
import {
  documented,
  fallsBackTo,
  LENIENT,
  lenient,
  MANAGED_ONLY,
  NOT_FROM_PROJECT,
  NOT_FROM_REPOSITORY,
  nullableToggle,
  OFF,
  optional,
  orNull,
  policyList,
  strictest,
  text,
  texts,
  toggle,
  userHolds,
} from './fields';
import { blockedSource, marketplaceSource } from './plugin-sources';

const marketplace = () =>
  z.object({
    source: about(marketplaceSource(), 'Where the marketplace is fetched from.', {
      page: 'settings-reference#marketplace-source-types',
    }),
    ...optional({
      autoUpdate: toggle('Updates the marketplace and its plugins when Claude Code starts.'),
      installLocation: text('Where its copy is kept. Claude Code picks a place if you do not.'),
      pluginDigests: about(
        z.record(z.string(), withFacts(z.array(z.string()), fallsBackTo([]))),
        'Once pinned the contents of plugins.',
        { ...LENIENT, deprecated: 'Remove it: it is ignored.' },
      ),
    }),
  });

const inlineNamesMatchKeys = () =>
  z.superRefine<Record<string, z.output<ReturnType<typeof marketplace>>>>((entries, context) => {
    for (const [key, { source }] of Object.entries(entries)) {
      if (source.source !== 'settings' || source.name === key) continue;
      context.addIssue({
        code: 'custom',
        path: [key, 'source', 'name'],
        message: 'must be the same as the key of the marketplace',
      });
    }
  });

const marketplaces = (help: string, facts?: Facts) =>
  about(
    z
      .record(z.string(), withFacts(marketplace(), { ...LENIENT, merge: { kind: 'replace' } }))
      .check(inlineNamesMatchKeys()),
    help,
    { ...LENIENT, ...facts },
  );

const allowedSources = (help: string, facts?: Facts) =>
  about(orNull(policyList(marketplaceSource())), help, { ...MANAGED_ONLY, failsTo: [], ...facts });

const aliasOf = (key: string): Facts => ({ aliasOf: key, page: 'settings-reference#marketplace-key-aliases' });

const answers = () => z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]));

const hookOrder = (help: string) =>
  about(z.array(nameOf('plugin')), `${help} User settings count only on a machine without managed ones.`, {
    ...NOT_FROM_REPOSITORY,
    ...LENIENT,
    effectScopes: ['user', 'managed'],
  });

const accountSync = (things: string) =>
  nullableToggle(
    `With \`false\`, the ${things} of your claude.ai account are neither downloaded nor loaded. \`true\` changes nothing.`,
    { ...NOT_FROM_PROJECT, ...strictest(false), failsTo: false },
  );

export const plugins = {
  ...documented({
    enabledPlugins: () =>
      about(
        z.record(
          nameOf('plugin'),
          withFacts(z.union([z.boolean(), z.array(z.string())]), { failsAloneInManaged: true }),
        ),
        'Turns plugins on or off, each named as `plugin@marketplace`. Only `true` turns one on.',
      ),
    pluginConfigs: () =>
      about(
        z.record(
          nameOf('plugin'),
          options({
            options: about(answers(), "Values for the options in the plugin's `userConfig`."),
            mcpServers: about(
              z.record(z.string(), answers()),
              "Values for the options of the plugin's MCP servers, by server.",
            ),
          }),
        ),
        'How each plugin is set up. Secret options are stored elsewhere.',
        NOT_FROM_REPOSITORY,
      ),
    extraKnownMarketplaces: () =>
      marketplaces('Marketplaces to register, by name, so that nobody has to add them by hand.'),
    strictKnownMarketplaces: () =>
      allowedSources(
        'The only sources that marketplaces may come from. An empty list admits none. It registers nothing.',
      ),
    blockedMarketplaces: () =>
      about(
        orNull(policyList(blockedSource())),
        'Sources that marketplaces may not come from. `owner/*` stands for all repositories of an owner on GitHub.',
        MANAGED_ONLY,
      ),
    strictPluginOnlyCustomization: () =>
      about(
        orNull(
          z.union([
            z.boolean(),
            z.array(
              lenient(
                choice({ skills: 'Skills and commands.', agents: 'Agents.', hooks: 'Hooks.', mcp: 'MCP servers.' }),
              ),
            ),
          ]),
        ),
        'What may come only from plugins and managed settings, not from users or projects. `true` means all four kinds.',
        { ...MANAGED_ONLY, ...LENIENT, failsTo: true },
      ),
    disableCommandPluginSources: () =>
      nullableToggle(
        'Refuses plugins that are installed by running a command. Unset, it follows `allowManagedHooksOnly`.',
        { ...MANAGED_ONLY, failsTo: true },
      ),
    disableSideloadFlags: () =>
      nullableToggle('Refuses to start with `--plugin-dir`, `--plugin-url`, `--agents` or `--mcp-config`.', {
        ...OFF,
        ...MANAGED_ONLY,
        failsTo: true,
      }),
    pluginSuggestionMarketplaces: () =>
      texts('The marketplaces whose plugins Claude Code may recommend.', MANAGED_ONLY),
    pluginTrustMessage: () =>
      text('Words of your own for the warning shown before a plugin is installed.', MANAGED_ONLY),
    channelsEnabled: () =>
      nullableToggle('Lets MCP servers push messages into sessions.', { ...MANAGED_ONLY, failsTo: false }),
    allowedChannelPlugins: () =>
      about(
        policyList(
          z.object({
            marketplace: text('The marketplace that it comes from.'),
            plugin: text('The name of the plugin.'),
          }),
        ),
        "The plugins that may push messages into sessions, in place of Anthropic's list.",
        { ...MANAGED_ONLY, failsTo: [] },
      ),
    skillOverrides: () =>
      about(
        z.record(
          nameOf('skill'),
          choice({
            on: 'Claude sees it, and you can type it.',
            'name-only': 'Claude sees its name without the description.',
            'user-invocable-only': 'Only you can start it.',
            off: 'It is hidden from both of you.',
          }),
        ),
        "Hides skills, by name, without touching their files. It does not reach a plugin's skills.",
      ),
    disableBundledSkills: () =>
      nullableToggle('Removes the skills and workflows that come with Claude Code.', { failsTo: true }),
    disableSkillShellExecution: () =>
      nullableToggle('Keeps the shell commands written into skills and commands from running.', {
        ...userHolds(true),
        failsTo: true,
      }),
    syncClaudeAiSkills: () => accountSync('skills'),
  }),
  syncClaudeAiPlugins: () => accountSync('plugins'),
  additionalMarketplaces: () =>
    marketplaces(
      'Another name for `extraKnownMarketplaces`, ignored if the file has both.',
      aliasOf('extraKnownMarketplaces'),
    ),
  allowedMarketplaces: () =>
    allowedSources(
      'Another name for `strictKnownMarketplaces`, ignored if the file has both.',
      aliasOf('strictKnownMarketplaces'),
    ),
  prependPlugins: () => hookOrder('Plugins whose hooks see each event first, in this order.'),
  appendPlugins: () => hookOrder('Plugins whose hooks see each event last, in this order.'),
  pluginRedirects: () =>
    about(z.record(z.string(), nameOf('plugin')), 'Moves everyone from an old `plugin@marketplace` to a new one.', {
      ...MANAGED_ONLY,
      ...LENIENT,
    }),
};
