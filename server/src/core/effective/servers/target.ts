import { keptAt, stringsIn, textAt, type Site } from '../../shape/site';
import { expandVariables, fillPlaceholders } from '../../syntax/variables';
import type { Configuration } from '../configuration';
import { serverPlaceholders } from '../plugins/options';
import type { ServerDefinition } from './definitions';
import { urlIdentity } from './urls';

/** What a server runs or connects to. */
export type Target = { readonly command: readonly string[] } | { readonly url: string };

type Variables = Readonly<Record<string, unknown>>;

/** Filled in as far as the files tell: from its plugin, from `variables`, else from the defaults. */
export function filledTarget(
  configuration: Configuration,
  { site, plugin }: ServerDefinition,
  variables: Variables,
): Target {
  const placeholders = new Map(plugin && serverPlaceholders(configuration, plugin));
  const known: Variables = { ...variables, ...(plugin && { CLAUDE_PLUGIN_ROOT: plugin.root }) };
  const valueOf = (name: string) => (Object.hasOwn(known, name) ? String(known[name]) : undefined);
  return targetAt(site, (text) => expandVariables(fillPlaceholders(text, placeholders), valueOf));
}

/** As it is written, where a secret is still known by its variable's name. */
export const writtenTarget = ({ site }: ServerDefinition): Target =>
  targetAt(site, (text) => expandVariables(text, () => undefined));

function targetAt(site: Site, fill: (text: string) => string): Target {
  const command = textAt(site, 'command');
  if (command === undefined) return { url: fill(textAt(site, 'url') ?? '') };
  return { command: [command, ...stringsIn(keptAt(site, 'args')).map(({ node }) => node.value)].map(fill) };
}

/** Two servers with the same identity are one and the same. */
export const identityOf = (target: Target): string =>
  'command' in target ? JSON.stringify(target.command) : urlIdentity(target.url);
