import * as z from 'zod/mini';
import { about, openOptions, withFacts, type Facts } from '../facts';
import { filled, LENIENT, matching, ON, oneOf, optional, tag, text, texts, toggle, uncheckedText } from './fields';

const NPM_NAME = '[a-z0-9][a-z0-9._-]*';
const NPM_PACKAGE = new RegExp(`^(${NPM_NAME}|@${NPM_NAME}/(${NPM_NAME}|\\*))$`);

const webUrl = (protocol: RegExp, demand: string) => z.url({ protocol, error: demand });

/** A command that Claude Code shows in full before it runs it. */
const shownCommand = (line: z.ZodMiniString<string>, help: string) =>
  about(
    line.check(z.maxLength(500), z.regex(/^(?!.* {4})[ -~]*$/, 'must be printable ASCII with no four spaces in a row')),
    help,
    { subject: 'shell-command' },
  );

const repo = () => text('The repository, as `owner/name`.');
const gitUrl = () => text('The URL to clone.');

const revision = () => ({
  ref: text('A branch or tag, in place of the default branch.'),
  sha: about(matching(/^[0-9a-f]{40}$/, 'must be a full commit id in lower case'), 'The commit to stay at.'),
});

const checkout = () => ({
  ref: text('A branch, tag or full commit id, in place of the default branch.'),
  path: text('Where the catalog is in the repository.', { default: '.claude-plugin/marketplace.json' }),
  sparsePaths: texts('The only folders to check out.'),
  skipLfs: toggle('Once kept Git LFS files from being downloaded.', { deprecated: 'Remove it: they never are.' }),
});

const release = () => ({
  version: text('A version or a range, in place of the latest.'),
  registry: about(
    webUrl(/^https?$/, 'must be an http or https URL'),
    'The registry, in place of the one that npm is set to.',
  ),
});

export const downloadHeaders = () => ({
  headers: about(z.record(z.string(), z.string()), 'Headers to send with the download.'),
  headersHelper: shownCommand(
    z.string(),
    'A command that prints more headers as a JSON object, for tokens that expire.',
  ),
});

/** Where a plugin is fetched from. In a marketplace file, a relative path may stand in its place. */
export const pluginSource = (kindFacts?: Facts) =>
  withFacts(
    z.discriminatedUnion('source', [
      z.object({ source: tag('github', 'A repository on GitHub.', kindFacts), repo: repo(), ...optional(revision()) }),
      z.object({ source: tag('url', 'A git repository anywhere.', kindFacts), url: gitUrl(), ...optional(revision()) }),
      z.object({
        source: tag('git-subdir', 'One folder of a git repository.', kindFacts),
        url: text('The URL to clone, or `owner/name` on GitHub.'),
        path: about(filled(), 'The folder of the plugin.'),
        ...optional(revision()),
      }),
      z.object({
        source: tag('npm', 'An npm package.', kindFacts),
        package: about(matching(/^(?!\.\.)/, 'must be a package, not a path that starts with `..`'), 'The package.'),
        ...optional(release()),
      }),
      z.object({
        source: tag('archive', 'A zip file.', kindFacts),
        url: about(webUrl(/^https$/, 'must be an https URL'), 'Where to download it.'),
        ...optional({
          sha256: about(
            matching(/^[0-9a-f]{64}$/i, 'must be 64 hexadecimal digits'),
            'The digest that the download must have.',
          ),
        }),
      }),
      z.object({
        source: tag('command', 'A folder that a command produces.', kindFacts),
        command: shownCommand(filled(), 'Builds the plugin and prints the absolute path of its folder.'),
        ...optional({
          timeout: about(z.int().check(z.gte(1), z.lte(600)), 'The seconds that the command may take.', {
            default: 60,
          }),
          mode: oneOf(
            'How the folder gets into the plugin cache.',
            { copy: 'It is copied.', link: 'It is linked, and must stay in place.' },
            { default: 'copy' },
          ),
        }),
      }),
    ]),
    { page: 'plugin-marketplaces#plugin-sources' },
  );

export const marketplaceName = () =>
  z.string().check(
    z.regex(/^(?!\.$)(?!.*\.\.)[^ /\\]+$/, 'must be a name without spaces, slashes or `..`'),
    z.refine(
      (name) => !/^(inline|builtin|skills-dir|synced)$/i.test(name),
      'must be a name that Claude Code does not reserve',
    ),
  );

export const pluginName = () => matching(/^[^ ]+$/, 'must be a name without spaces');

export const author = () =>
  z.object({
    name: about(filled(), 'The person or the team.'),
    ...optional({ email: text('An address for questions.'), url: text('A home page.') }),
  });

/** In settings, most faults in a marketplace cost its entry, but a name that is no kind of source costs the file. */
const SOURCE_KIND: Facts = { fatalWhen: (name) => typeof name === 'string' };

const inlinePlugin = () =>
  z.object({
    name: about(pluginName(), 'The name of the plugin.'),
    source: about(pluginSource(SOURCE_KIND), 'Where to fetch it. A relative path will not do here.'),
    ...optional({
      description: text('What it is for.'),
      version: text('Its version. A new one brings an update.'),
      strict: toggle("Leaves it to the plugin's own manifest to say what it holds.", ON),
      engines: about(
        openOptions({ 'claude-code': uncheckedText('A range of versions, such as `>=2.1.300`.') }),
        'The versions of Claude Code that it runs on.',
        LENIENT,
      ),
      ...downloadHeaders(),
    }),
  });

const kind = <const Name extends string>(name: Name, help: string) => tag(name, help, SOURCE_KIND);

const marketplaceKinds = () =>
  [
    z.object({ source: kind('github', 'A repository on GitHub.'), repo: repo(), ...optional(checkout()) }),
    z.object({ source: kind('git', 'A git repository anywhere.'), url: gitUrl(), ...optional(checkout()) }),
    z.object({
      source: kind('url', 'A `marketplace.json` on the web.'),
      url: about(z.url('must be a URL'), 'Where to download it.'),
      ...optional(downloadHeaders()),
    }),
    z.object({
      source: kind('npm', 'An npm package that holds a `marketplace.json`.'),
      package: about(matching(NPM_PACKAGE, 'must be the name of an npm package'), 'The package.'),
      ...optional(release()),
    }),
    z.object({ source: kind('file', 'A `marketplace.json` on this machine.'), path: text('The path of the file.') }),
    z.object({
      source: kind('directory', 'A folder on this machine.'),
      path: text('The folder that holds `.claude-plugin/marketplace.json`.'),
    }),
    z.object({
      source: kind('settings', 'A catalog written out right here.'),
      name: about(marketplaceName(), 'The name of the marketplace, which must be its key too.'),
      plugins: about(z.array(inlinePlugin()), 'The plugins on offer.'),
      ...optional({ owner: about(author(), 'Who keeps the marketplace.') }),
    }),
    z.object({
      source: kind('hostPattern', 'In a policy: every marketplace on certain hosts.'),
      hostPattern: text('A regular expression for the host.'),
    }),
    z.object({
      source: kind('pathPattern', 'In a policy: every marketplace at certain local paths.'),
      pathPattern: text('A regular expression for the path.'),
    }),
    z.object({ source: kind('skills-dir', 'In a policy: the plugins that lie in skill folders.') }),
  ] as const;

/** Where a marketplace is fetched from; in a policy, also a pattern for such places. */
export const marketplaceSource = () => z.discriminatedUnion('source', marketplaceKinds());

export const blockedSource = () =>
  z.discriminatedUnion('source', [
    ...marketplaceKinds(),
    z.object({ source: kind('pluginDirectory', 'The plugin directory, as a source of plugins.') }),
  ]);
