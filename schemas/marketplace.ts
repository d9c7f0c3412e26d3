import * as z from 'zod/mini';
import { about, options, withFacts } from './facts';
import { COMPONENT_FIELDS, describingFields } from './plugin';
import { LENIENT, text, texts, toggle } from './settings/fields';
import { author, downloadHeaders, marketplaceName, pluginName, pluginSource } from './settings/plugin-sources';
import { table } from './table';

const RESERVED_NAMES = new Set([
  'agent-skills',
  'anthropic-agent-skills',
  'anthropic-marketplace',
  'anthropic-plugins',
  'claude-code-marketplace',
  'claude-code-plugins',
  'claude-community',
  'claude-for-financial-services',
  'claude-for-legal',
  'claude-plugin-directory',
  'claude-plugins-community',
  'claude-plugins-official',
  'claude-tag-plugins',
  'financial-services-plugins',
  'first-party-plugins',
  'healthcare',
  'knowledge-work-plugins',
  'life-sciences',
]);

/** A marketplace of such a name can be added only from a repository of Anthropic's. */
export const isOfficialMarketplaceName = (name: string): boolean => RESERVED_NAMES.has(name.toLowerCase());

const OFFICIAL_LOOK =
  /official[\W_]*(?:anthropic|claude)|(?:anthropic|claude)[\W_]*official|^(?:anthropic|claude)[\W_]*(?:marketplace|plugins)|^anthropic-plugin-directory$/i;

/** No marketplace loads under such a name, wherever it comes from. */
export const imitatesOfficialName = (name: string): boolean =>
  OFFICIAL_LOOK.test(name) && !isOfficialMarketplaceName(name);

const name = () =>
  marketplaceName().check(
    z.regex(/^[a-z\d][\w.-]*$/i, 'must be letters, digits, `.`, `_` and `-`, with a letter or digit first'),
  );

/** A bare name passes here: whether it works depends on `metadata.pluginRoot`. */
const folder = () =>
  withFacts(z.string().check(z.regex(/^(?!\.\.|\/)./, 'must be a path inside the marketplace that starts with `./`')), {
    subject: 'component-path',
  });

const relevance = () =>
  options({
    topic: text('What the user is working with, as the suggestion names it.'),
    signals: about(
      options({
        cwd: texts('Globs for the working directory.'),
        cli: texts('Programs that Claude has run.'),
        hosts: texts('Hosts in the URLs of commands that Claude has run.'),
        filesRead: texts('Globs for files that Claude has read.'),
        manifestDeps: about(
          z.array(
            z.object({
              file: text("A regular expression for the manifest's path."),
              pattern: text('A regular expression for its text.'),
            }),
          ),
          'Dependencies in package manifests that Claude has read.',
        ),
      }),
      'Signs, any one of which makes the plugin relevant.',
    ),
  });

const entry = () =>
  table(
    {
      name: () => about(pluginName(), 'What users install: `<name>@<marketplace>`.'),
      source: () =>
        about(
          z.union([folder(), pluginSource()]),
          "Where the plugin is: a path from the marketplace's root, such as `./plugins/x`, or a place to fetch it from.",
          { page: 'plugin-marketplaces#plugin-sources' },
        ),
      ...describingFields(),
      category: () => text('The heading under which the plugin is listed.'),
      tags: () => texts('More words by which to find the plugin.'),
      strict: () =>
        toggle('With `false`, this entry defines the whole plugin, and `plugin.json` may not name components.', {
          default: true,
          page: 'plugin-marketplaces#strict-mode',
        }),
      relevance: () =>
        about(relevance(), 'When to suggest the plugin. It counts only in marketplaces that managed settings allow.', {
          ...LENIENT,
          page: 'plugin-relevance',
        }),
      headers: () => downloadHeaders().headers,
      headersHelper: () => downloadHeaders().headersHelper,
      ...COMPONENT_FIELDS,
    },
    ['name', 'source'],
  );

const metadata = () =>
  options({
    pluginRoot: text('The folder in which a `source` that is a bare name is found.'),
    description: text('What the marketplace offers.'),
    version: text("The catalog's version."),
  });

/** `.claude-plugin/marketplace.json`. */
export const marketplace = () =>
  withFacts(
    table(
      {
        $schema: () => text('A JSON Schema for editors.'),
        name: () => about(name(), 'What follows the `@` in the id of each plugin.'),
        owner: () => about(author(), 'Who keeps the marketplace.'),
        plugins: () =>
          about(
            z.array(
              about(entry(), 'A plugin on offer.', {
                ...LENIENT,
                page: 'plugin-marketplaces#plugin-entries',
                mistakenKeys: { path: 'source' },
              }),
            ),
            'The plugins on offer.',
          ),
        description: () => text('What the marketplace offers.'),
        version: () => text("The catalog's version."),
        metadata: () => about(metadata(), 'More about the marketplace.'),
        allowCrossMarketplaceDependenciesOn: () => texts('Other marketplaces whose plugins these may depend on.'),
        renames: () =>
          about(
            z.record(z.string(), z.union([z.string(), z.null()])),
            'Former names of plugins, each with the current one, or `null` if the plugin is gone.',
            LENIENT,
          ),
        forceRemoveDeletedPlugins: () => toggle('Uninstalls a plugin for its users once it is taken off the list.'),
      },
      ['name', 'owner', 'plugins'],
    ),
    { page: 'plugin-marketplaces#marketplace-schema', mistakenKeys: { author: 'owner' } },
  );
