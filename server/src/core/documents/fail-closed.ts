// What Claude Code cannot read in a file that it keeps, it settles on the strict side. A managed file is always kept.
import { alternatives } from '../shape/shape';
import { writtenAt, type Site } from '../shape/site';
import { valueOf } from '../syntax/tree';
import type { Scope } from './place';

/** What Claude Code takes in place of a bad or withheld value; undefined where it takes nothing. */
export function standInFor(site: Site, scope: Scope): unknown {
  if (site.discard !== 'invalid' && site.discard !== 'withheld') return undefined;
  const { failsTo, salvage } = site.declared?.facts ?? {};
  const value = valueOf(site.node);
  if (scope !== 'managed') return salvage?.(value);
  if (isQuotedSwitch(site, scope)) return value === 'true';
  if (failsTo === undefined) return salvage?.(value);
  const meansUnset =
    value === null ? !Array.isArray(failsTo) : failsTo === 'disable' && (value === false || value === 'false');
  return meansUnset ? undefined : failsTo;
}

/** `"true"` or `"false"` on a managed restriction that is only ever on or off, which Claude Code reads as it is meant. */
export function isQuotedSwitch({ node, declared }: Site, scope: Scope): boolean {
  if (scope !== 'managed' || !declared || node.kind !== 'string' || !/^(true|false)$/.test(node.value)) return false;
  const { failsTo, takesQuoted } = declared.facts;
  const isSwitch = alternatives(declared).every(({ kind }) => kind === 'boolean' || kind === 'null');
  return isSwitch && (failsTo !== undefined || takesQuoted === true);
}

/** The unreadable list of restrictions that costs this grant, if there is one. */
export function withholder({ declared, parent, node }: Site, scope: Scope): Site | undefined {
  const withheld = declared?.facts.withheld;
  if (!withheld || (scope !== 'managed' && !withheld.inAnyScope) || withheld.spares?.includes(valueOf(node)))
    return undefined;
  return withheld.by.map((key) => writtenAt(parent, key)).find((list) => list && isUnreadable(list, scope));
}

/** A list of permission rules stands while one rule does. Any other list falls with its first lost entry. */
function isUnreadable(list: Site, scope: Scope): boolean {
  // An empty list in its place saves nothing of it.
  const isLost = (site: Site) => site.discard !== undefined && [standInFor(site, scope) ?? []].flat().length === 0;
  if (list.discard) return list.node.kind !== 'null' && isLost(list);
  const lost = list.children.filter(isLost);
  return lost.some(
    ({ declared }) => lost.length === list.children.length || declared?.facts.subject !== 'permission-rule',
  );
}
