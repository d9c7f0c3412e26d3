import type { ConfigDocument } from '../../documents/document';
import { isQuotedSwitch } from '../../documents/fail-closed';
import { keyPath, lineage, type Site } from '../../shape/site';
import { valueOf } from '../../syntax/tree';
import { listed } from '../../text/wording';
import { ACTIVE, disabled, invalid, overridden, OWNERS, type Entry, type Fate } from '../entry';
import { lossOf, written, type Written } from '../written';
import { failsClosed, fieldOf, isUnknownEvent, keyOf, toPlain, type Value } from './value';

/** One value in one settings file: a scalar, an item of a list, or an empty list or object. */
export interface SettingEntry extends Entry, Written {
  /** The keys that it merges under. The items of a list share the list's. */
  readonly path: readonly string[];
  /** As Claude Code reads it when it is active, and otherwise as written. */
  readonly value: unknown;
}

/** Every value of `documents`, highest precedence first, with what became of it in `merged`. */
export function settingEntries(documents: readonly ConfigDocument[], merged: Value | undefined): SettingEntry[] {
  const survivors = new Map<Site, Value>();
  const items = new Map<string, Value>();
  if (merged) index(merged);

  function index(value: Value, path: readonly string[] = []): void {
    if (!survivors.has(value.origin.site)) survivors.set(value.origin.site, value);
    if (value.kind === 'object') for (const [key, field] of value.fields) index(field, [...path, key]);
    for (const item of value.kind === 'array' ? value.items : []) {
      if (!survivors.has(item.origin.site)) survivors.set(item.origin.site, item);
      if (item.kind === 'scalar') items.set(itemKey(path, item.scalar), item);
    }
  }

  function fateOf(origin: Written, path: readonly string[]): Fate {
    const loss = lossOf(origin);
    const { site } = origin;
    if (survivors.has(site)) {
      const taken = isQuotedSwitch(site) ? 'the word in the quotes' : 'the strictest value';
      if (loss) return { ...ACTIVE, reason: `${loss.reason}, so Claude Code takes ${taken}` };
      return powerless(origin) ?? ACTIVE;
    }
    if (loss) return loss;
    if (lineage(site).some(isUnknownEvent)) return invalid('Claude Code does not know this event');
    if (lineage(site).some((each) => keyOf(each) === undefined)) return disabled('this file also has the real key');
    const twin = site.key ? undefined : items.get(itemKey(path, valueOf(site.node)));
    if (twin) return overridden(twin.origin, `already listed in ${OWNERS[twin.origin.scope]} settings`);
    const winner = path.reduce(
      (value, key) => (value?.kind === 'object' ? (fieldOf(value, key) ?? value) : value),
      merged,
    );
    if (site.key && site.node.kind === 'object' && (!winner || winner.kind === 'object')) return ACTIVE;
    if (!winner || (site.node.kind === 'null' && site.declared)) return disabled('`null` leaves it unset');
    if (site.key && winner.kind === site.node.kind) return ACTIVE;
    const how = winner.facts.merge?.kind === 'strictest' ? 'the stricter value in ' : '';
    return overridden(winner.origin, `overridden by ${how}${OWNERS[winner.origin.scope]} settings`);
  }

  return documents.toReversed().flatMap((document) =>
    (document.root.node.kind === 'object' ? document.root.children : [])
      .flatMap((site) => leaves(written(document, site)))
      .map((origin) => {
        const [survivor, path] = [survivors.get(origin.site), pathOf(origin.site)];
        const value = survivor ? toPlain(survivor) : valueOf(origin.site.node);
        return { ...origin, path, value, ...fateOf(origin, path) };
      }),
  );
}

const itemKey = (path: readonly string[], item: unknown) => JSON.stringify([path, item]);

function leaves(origin: Written): Written[] {
  const { site, document } = origin;
  const isWhole = !site.key || site.children.length === 0 || failsClosed(origin);
  return isWhole ? [origin] : site.children.flatMap((child) => leaves(written(document, child)));
}

function pathOf(site: Site): string[] {
  const [top, ...rest] = keyPath(site);
  return [lineage(site).at(-2)?.declared?.facts.aliasOf ?? top ?? '', ...rest];
}

/** Why a value that stays in the merged settings does nothing from its file, if it does nothing. */
export function powerless({ scope, site }: Written): Fate | undefined {
  const scopes =
    site.declared?.facts.valueScopes?.[String(valueOf(site.node))] ??
    lineage(site).find(({ declared }) => declared?.facts.effectScopes)?.declared?.facts.effectScopes;
  return Array.isArray(scopes) && !scopes.includes(scope)
    ? disabled(`it takes effect only from ${listed(scopes, 'or')} settings`)
    : undefined;
}
