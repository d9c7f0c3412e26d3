import type { ConfigDocument } from '../../documents/document';
import { isQuotedSwitch, standInFor } from '../../documents/fail-closed';
import { isIdleAlias } from '../../documents/losses';
import { lineage, type Site } from '../../shape/site';
import { valueOf } from '../../syntax/tree';
import type { Platform } from '../../text/host';
import { ACTIVE, disabled, invalid, overridden, OWNERS, type Entry, type Fate } from '../entry';
import { lossOf, written, type Written } from '../written';
import { powerless } from './powerless';
import { isUnknownEvent, mergeKey } from './read';
import { fateInShorthand } from './shorthands';
import { fieldOf, itemsOf, toPlain, type Value } from './value';

/** One value in one settings file: a scalar, an item of a list, or an empty list or object. */
export interface SettingEntry extends Entry, Written {
  /** The keys that it merges under. The items of a list share the list's. */
  readonly path: readonly string[];
  /** As Claude Code reads it when it is active, and otherwise as written. */
  readonly value: unknown;
}

/** Every value of `documents`, highest precedence first, with what became of it in `merged`. */
export function settingEntries(
  documents: readonly ConfigDocument[],
  merged: Value | undefined,
  platform: Platform,
): SettingEntry[] {
  const outcome = outcomeOf(merged);
  const origins = documents
    .toReversed()
    .filter(({ root }) => root.node.kind === 'object')
    .flatMap((document) => document.root.children.flatMap((site) => leaves(written(document, site))));
  return origins.map((origin) => {
    const { site } = origin;
    const path = pathOf(site);
    const loss = lossOf(origin);
    const shorthandFate = loss ? undefined : fateInShorthand(site, platform);
    if (shorthandFate) return { ...origin, path, value: valueOf(site.node), ...shorthandFate };
    const survivor = outcome.survivors.get(site);
    if (survivor) return { ...origin, path, value: toPlain(survivor), ...fateOfSurvivor(origin, loss) };
    return {
      ...origin,
      path,
      value: valueOf(site.node),
      ...(loss ?? whyUnread(site) ?? fateInMerge(site, path, outcome)),
    };
  });
}

function leaves(origin: Written): Written[] {
  const { site, document, scope } = origin;
  const isWhole = !site.key || site.children.length === 0 || standInFor(site, scope) !== undefined;
  return isWhole ? [origin] : site.children.flatMap((child) => leaves(written(document, child)));
}

const pathOf = (site: Site): string[] =>
  lineage(site)
    .filter(({ key }) => key)
    .map(mergeKey)
    .toReversed();

/** The merged settings, indexed. */
interface Outcome {
  readonly merged: Value | undefined;
  /** What each value that is still there has become. */
  readonly survivors: ReadonlyMap<Site, Value>;
  /** The scalar items of all lists, by `itemKey`. */
  readonly items: ReadonlyMap<string, Value>;
}

const itemKey = (path: readonly string[], item: unknown) => JSON.stringify([path, item]);

function outcomeOf(merged: Value | undefined): Outcome {
  const survivors = new Map<Site, Value>();
  const items = new Map<string, Value>();
  // The parts of a stand-in share its site, and the outermost is the one that stands for it.
  const note = (value: Value) => survivors.has(value.origin.site) || survivors.set(value.origin.site, value);
  function visit(value: Value, path: readonly string[]): void {
    note(value);
    if (value.kind === 'object') for (const [key, field] of value.fields) visit(field, [...path, key]);
    for (const item of itemsOf(value)) {
      note(item);
      if (item.kind === 'scalar') items.set(itemKey(path, item.scalar), item);
    }
  }
  if (merged) visit(merged, []);
  return { merged, survivors, items };
}

/** A value that is lost and still in the merge has a stand-in there. */
function fateOfSurvivor(origin: Written, loss: Fate | undefined): Fate {
  if (!loss) return powerless(origin) ?? ACTIVE;
  const { site, scope } = origin;
  const strict = site.declared?.facts.failsTo === undefined ? 'this in its place' : 'the strictest value';
  const taken = isQuotedSwitch(site, scope) ? 'the word in the quotes' : strict;
  return { ...ACTIVE, reason: `${loss.reason}, so Claude Code takes ${taken}` };
}

function whyUnread(site: Site): Fate | undefined {
  if (lineage(site).some(isUnknownEvent)) return invalid('Claude Code does not know this event');
  return lineage(site).some(isIdleAlias) ? disabled('this file also has the real key') : undefined;
}

/** For a value that went into the merge, and is not the origin of anything that came out. */
function fateInMerge({ key, node, declared }: Site, path: readonly string[], { merged, items }: Outcome): Fate {
  const twin = key ? undefined : items.get(itemKey(path, valueOf(node)));
  if (twin) return overridden(twin.origin, `already listed in ${OWNERS[twin.origin.scope]} settings`);
  // What stands at the path, or else as far down it as anything does.
  const winner = path.reduce((value, step) => fieldOf(value, step) ?? value, merged);
  // An empty object or list has merged into one of its kind.
  if (key && node.kind === 'object' && (!winner || winner.kind === 'object')) return ACTIVE;
  if (!winner || (node.kind === 'null' && declared)) return disabled('`null` leaves it unset');
  if (key && winner.kind === node.kind) return ACTIVE;
  const how = winner.facts.merge?.kind === 'strictest' ? 'the stricter value in ' : '';
  return overridden(winner.origin, `overridden by ${how}${OWNERS[winner.origin.scope]} settings`);
}
