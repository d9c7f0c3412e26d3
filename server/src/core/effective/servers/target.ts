import { OWN_FILES } from '#schemas/settings/fields';
import type { Scope } from '../../documents/place';
import { keptAt, keptChildren, stringsIn, textAt, type Site } from '../../shape/site';
import { expandVariables, fillPlaceholders } from '../../syntax/variables';
import type { Configuration } from '../configuration';
import { pluginFolders, serverPlaceholders } from '../plugins/options';
import type { ServerDefinition } from './definitions';
import { urlIdentity } from './urls';

/** What a server runs or connects to. */
export type Target = { readonly command: readonly string[] } | { readonly url: string };

export type Variables = Readonly<Record<string, unknown>>;

/** The `env` of a project's settings reaches a server's process, but not its definition. */
export const knownVariables = (
  { workspace, settings }: Configuration,
  scopes: readonly Scope[] = OWN_FILES,
): Variables => ({
  HOME: workspace.host.places.home,
  ...settings.from(...scopes).values.env,
});

export const withVariables = (text: string, variables: Variables): string =>
  expandVariables(text, (name) => (Object.hasOwn(variables, name) ? String(variables[name]) : undefined));

type Fill = (text: string) => string;

/** Fills in as far as the files tell: from the server's plugin, from `variables`, else from the defaults. */
export function fillerFor(configuration: Configuration, { plugin }: ServerDefinition, variables: Variables): Fill {
  const placeholders = new Map(plugin && serverPlaceholders(configuration, plugin));
  const known = plugin ? { ...variables, ...pluginFolders(configuration, plugin) } : variables;
  return (text) => withVariables(fillPlaceholders(text, placeholders), known);
}

/** As it is written, where a secret is still known by its variable's name. */
export const writtenTarget = ({ site }: ServerDefinition): Target =>
  targetAt(site, (text) => expandVariables(text, () => undefined));

export function targetAt(site: Site, fill: Fill): Target {
  const command = textAt(site, 'command');
  if (command === undefined) return { url: fill(textAt(site, 'url') ?? '') };
  return { command: [command, ...stringsIn(keptAt(site, 'args')).map(({ node }) => node.value)].map(fill) };
}

/** What tells apart two servers of plugins that run the same command. */
export const environmentAt = (site: Site, fill: Fill): string =>
  keptChildren(keptAt(site, 'env'))
    .map((variable) => `${variable.key?.value}=${fill(textAt(variable) ?? '')}`)
    .toSorted()
    .join('\0');

/** Two servers with the same identity are one and the same. */
export const identityOf = (target: Target): string =>
  'command' in target ? JSON.stringify(target.command) : urlIdentity(target.url);
