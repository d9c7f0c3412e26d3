import { lineage } from '../../shape/site';
import { valueOf } from '../../syntax/tree';
import { listed } from '../../text/wording';
import { disabled, type Fate } from '../entry';
import type { Written } from '../written';

/** Why a value that stays in the merged settings does nothing from its file, if it does nothing. */
export function powerless({ scope, site }: Written): Fate | undefined {
  const scopes =
    site.declared?.facts.valueScopes?.[String(valueOf(site.node))] ??
    lineage(site).find(({ declared }) => declared?.facts.effectScopes)?.declared?.facts.effectScopes;
  return Array.isArray(scopes) && !scopes.includes(scope)
    ? disabled(`it takes effect only from ${listed(scopes, 'or')} settings`)
    : undefined;
}
