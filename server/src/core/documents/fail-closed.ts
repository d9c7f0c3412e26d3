// A managed file is never dropped. What Claude Code cannot read in it, it settles on the strict side.
import { alternatives } from '../shape/shape';
import { writtenAt, type Site } from '../shape/site';
import { valueOf } from '../syntax/tree';

/** What Claude Code takes in place of a bad or withheld value; undefined where it leaves the key unset. */
export function standInFor(site: Site): unknown {
  const failsTo = site.declared?.facts.failsTo;
  const value = valueOf(site.node);
  const meansUnset =
    value === null ? !Array.isArray(failsTo) : failsTo === 'disable' && (value === false || value === 'false');
  if (meansUnset) return undefined;
  return isQuotedSwitch(site) ? value === 'true' : failsTo;
}

/** `"true"` or `"false"` on a restriction that is only ever on or off, which Claude Code reads as it is meant. */
export function isQuotedSwitch({ node, declared }: Site): boolean {
  if (node.kind !== 'string' || !/^(true|false)$/.test(node.value) || declared?.facts.failsTo === undefined)
    return false;
  return alternatives(declared).every(({ kind }) => kind === 'boolean' || kind === 'null');
}

/** The unreadable list of restrictions that costs this grant, if there is one. */
export function withholder({ declared, parent, node }: Site): Site | undefined {
  const withheld = declared?.facts.withheld;
  if (!withheld || withheld.spares?.includes(valueOf(node))) return undefined;
  return withheld.by.map((key) => writtenAt(parent, key)).find((list) => list && isUnreadable(list));
}

/** A list of permission rules stands while one rule does. Any other list falls with its first bad entry. */
function isUnreadable({ node, discard, children }: Site): boolean {
  if (discard) return node.kind !== 'null';
  const lost = children.filter((entry) => entry.discard);
  return lost.some(({ declared }) => lost.length === children.length || declared?.facts.subject !== 'permission-rule');
}
