import * as z from 'zod/mini';
import { modelName } from './catalog/models';
import { about, maybe, tolerated, withFacts, type Facts, type Schema } from './facts';
import { hookEvents } from './hooks';
import { lspFile } from './lsp';
import { mcpServer } from './mcp';
import { userConfig } from './plugin-options';
import { author } from './settings/plugin-sources';
import { table } from './table';

const pathLike = (...checks: z.core.$ZodCheck<string>[]) =>
  withFacts(z.string().check(...checks), { subject: 'component-path' });
const path = () => pathLike(z.startsWith('./'));
const fileOf = (extension: string) => pathLike(z.startsWith('./'), z.endsWith(extension));

const oneOrMore = (...forms: Schema[]) => [...forms, z.array(z.union(forms))];

const manifestName = () =>
  z
    .string()
    .check(z.minLength(1), z.regex(/^[^\s@:/\\\p{Cc}]*$/u, 'must be a name without spaces, slashes, `@` or `:`'));

/** What describes a plugin, in its manifest and in a marketplace. */
export const describingFields = (facts?: Facts) => ({
  $schema: () => about(z.string(), 'A JSON Schema for editors.', facts),
  displayName: () => about(z.string(), 'The name that people see. It may have spaces.', facts),
  description: () => about(z.string(), 'What the plugin is for.', facts),
  author: () => about(author(), 'Who made the plugin.', facts),
  homepage: () => about(z.url(), "The address of the plugin's documentation.", facts),
  repository: () => about(z.string(), "The address of the plugin's source, as a string.", facts),
  license: () => about(z.string(), "The licence's SPDX id, such as `MIT`.", facts),
  keywords: () => about(z.array(z.string()), 'Words by which to find the plugin.', facts),
  metadata: () => about(z.unknown(), 'Data for your own tools. Claude Code does nothing with it.'),
  version: () => about(z.string(), 'Users get an update only when this changes.'),
  defaultEnabled: () => about(z.boolean(), 'Whether the plugin is on once installed.', { default: true }),
});

const inlineCommand = () =>
  z
    .object({
      source: maybe(path(), "The file with the command's text."),
      content: maybe(z.string(), "The command's text."),
      description: maybe(z.string(), 'What the command does.'),
      argumentHint: maybe(z.string(), 'The arguments to show in the `/` menu.'),
      model: maybe(modelName(), 'The model that runs it.'),
      allowedTools: maybe(
        z.array(withFacts(z.string(), { subject: 'granted-rules' })),
        'Rules for calls that need no approval while it runs.',
      ),
    })
    .check(z.refine(({ source, content }) => !source !== !content, 'must have either `source` or `content`'));

const monitor = () =>
  z.strictObject({
    name: about(z.string(), 'A name that no other monitor of the plugin has.'),
    command: about(z.string(), 'The shell command. Claude is told each line that it prints.', {
      subject: 'shell-command',
    }),
    description: about(z.string(), 'What it watches.'),
    when: maybe(
      z.string().check(z.regex(/^(always$|on-skill-invoke:.)/, 'must be `always` or `on-skill-invoke:<skill>`')),
      'When it starts: `always`, or `on-skill-invoke:<skill>`.',
      { default: 'always' },
    ),
  });

const namesDiffer = (list: readonly { name: string }[]) => new Set(list.map(({ name }) => name)).size === list.length;

const monitors = (facts?: Facts) =>
  about(
    z.union([fileOf('.json'), z.array(monitor()).check(z.refine(namesDiffer, 'must give each monitor its own name'))]),
    'Commands that run in the background of a session, in place of `monitors/monitors.json`.',
    { page: 'plugins-reference#monitors', ...facts },
  );

const themes = (facts?: Facts) =>
  about(z.union(oneOrMore(path())), 'Theme files or folders, in place of `themes/`.', facts);

const experimental = () =>
  table({
    themes,
    monitors,
    evals: () => about(z.union(oneOrMore(z.string())), "Where the plugin's evaluation cases are."),
  });

const serverSource = () =>
  pathLike(
    z.regex(
      /^\.\/.*\.json$|^(\.\/|https?:).*\.(mcpb|dxt)$/,
      'must be a `.json` file or an MCP bundle, and start with `./`',
    ),
  );

const channel = () =>
  z.strictObject({
    server: about(z.string(), "The key in the plugin's `mcpServers` that delivers the messages."),
    displayName: maybe(z.string(), "The channel's name for people."),
    userConfig: z.optional(userConfig()),
  });

const dependency = () =>
  z.union([
    z.string().check(z.regex(/^\S+$/, 'must be `plugin` or `plugin@marketplace`')),
    z.object({
      name: about(z.string(), 'The plugin that is needed.'),
      marketplace: maybe(z.string(), 'Its marketplace, if that is another one.'),
      version: maybe(z.unknown(), 'The versions that will do, as a range such as `~2.1.0`.'),
    }),
  ]);

const PATHS = { page: 'plugins-reference#component-path-fields' };

/** What a plugin consists of, in its manifest and in a marketplace. */
export const COMPONENT_FIELDS = {
  skills: () =>
    about(
      z.union(oneOrMore(pathLike(z.regex(/^\.(\/|$)/, 'must start with `./`')))),
      'Folders of skills, besides `skills/`.',
      PATHS,
    ),
  commands: () =>
    about(
      z.union([...oneOrMore(path()), z.record(z.string(), inlineCommand())]),
      'Command files or folders, or commands by name, in place of `commands/`.',
      PATHS,
    ),
  agents: () =>
    about(z.union(oneOrMore(fileOf('.md'))), 'Agent files, in place of `agents/`. A folder will not do.', PATHS),
  outputStyles: () =>
    about(z.union(oneOrMore(path())), 'Output style files or folders, in place of `output-styles/`.', PATHS),
  workflows: () => about(z.union(oneOrMore(path())), 'Workflow scripts or folders, in place of `workflows/`.', PATHS),
  hooks: () =>
    about(
      z.union(oneOrMore(fileOf('.json'), hookEvents())),
      'Hook files, or hooks by event, besides `hooks/hooks.json`.',
      PATHS,
    ),
  mcpServers: () =>
    about(
      z.union(oneOrMore(serverSource(), z.record(z.string(), mcpServer()))),
      'MCP files, or servers by name, besides `.mcp.json`.',
      PATHS,
    ),
  lspServers: () =>
    about(
      z.union(oneOrMore(fileOf('.json'), lspFile())),
      'Language server files, or servers by name, besides `.lsp.json`.',
      PATHS,
    ),
  experimental: () =>
    about(
      z.union([experimental(), ...[z.string(), z.number(), z.boolean(), z.null()].map(tolerated)]),
      'Components whose format may still change.',
      { page: 'plugins-reference#experimental-components' },
    ),
  themes: () => themes({ deprecated: 'Move it to `experimental.themes`.' }),
  monitors: () => monitors({ deprecated: 'Move it to `experimental.monitors`.' }),
  userConfig,
  channels: () =>
    about(z.array(channel()), 'MCP servers of the plugin that push messages into a session.', {
      page: 'plugins-reference#channels',
    }),
  dependencies: () =>
    about(z.array(dependency()), 'Plugins that this one needs, as a list.', { page: 'plugin-dependencies' }),
  settings: () =>
    about(
      z.record(z.string(), z.any()),
      'Default settings while the plugin is on. Claude Code takes only a few keys from it, such as `agent`.',
    ),
  types: () => about(z.string(), "The plugin's type declarations."),
};

/** `.claude-plugin/plugin.json`. */
export const pluginManifest = () =>
  withFacts(
    table(
      {
        name: () => about(manifestName(), "The plugin's id, which prefixes its skills and agents: `<plugin>:<name>`."),
        ...describingFields({ faultCosts: 'value' }),
        ...COMPONENT_FIELDS,
      },
      ['name'],
    ),
    {
      page: 'plugins-reference#plugin-manifest-schema',
      mistakenKeys: { mcp: 'mcpServers', lsp: 'lspServers', subagents: 'agents' },
    },
  );

/** A plugin's `hooks/hooks.json`, which needs `hooks` unless it has `modules`. */
export function pluginHooksFile() {
  const hooks = hookEvents();
  const modules = about(z.array(z.string()), 'Script modules that register hooks in code.');
  const others = {
    $schema: maybe(z.unknown(), 'A JSON Schema for editors.'),
    description: maybe(z.string(), 'What the hooks are for.'),
  };
  return withFacts(
    z.union([
      z.object({ hooks, modules: z.optional(modules), ...others }),
      z.object({ hooks: z.optional(hooks), modules, ...others }),
    ]),
    { page: 'plugins-reference#hooks' },
  );
}
