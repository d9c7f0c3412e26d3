// The lists of rules under `sandbox`, which Claude Code rewrites into plain lists of paths and hosts.
import { keptValue, lineage, type Site } from '../../shape/site';
import type { Platform } from '../../text/host';
import { ACTIVE, disabled, type Fate } from '../entry';
import { distinct, fromPlain, itemsOf, toPlain, type Value } from './value';

/** The value, with each shorthand in it rewritten. What a rule turns into has that rule as its origin. */
export function spelledOut(value: Value, platform: Platform): Value {
  if (value.kind !== 'object') return value;
  const fields = new Map([...value.fields].map(([key, field]) => [key, spelledOut(field, platform)]));
  const { shape } = value.origin.site;
  const hasShorthand = [...fields.values()].some(({ facts }) => facts.shorthand);
  // In the schema's order, so that a list is rewritten before a later one adds to it.
  for (const key of hasShorthand && shape?.kind === 'object' ? shape.keys : []) rewrite(fields, key, platform);
  return { ...value, fields };
}

function rewrite(fields: Map<string, Value>, key: string, platform: Platform): void {
  const list = fields.get(key);
  if (!list?.facts.shorthand) return;
  const { adds, keeps, staysOnMacOS } = list.facts.shorthand;
  const rules = list.kind === 'array' ? list.items : [list];
  const madeOf = (rule: Value, plains: readonly unknown[]) => plains.map((plain) => fromPlain(plain, rule.origin));
  const store = (name: string, items: readonly Value[]) =>
    fields.set(name, { origin: (fields.get(name) ?? list).origin, facts: {}, kind: 'array', items });

  const kept = keeps && rules.flatMap((rule) => madeOf(rule, keeps(toPlain(rule))));
  if (kept) store(key, kept);
  else if (!staysOnMacOS || platform !== 'darwin') fields.delete(key);
  const added = rules.map((rule) => ({ rule, lists: adds?.(toPlain(rule)) ?? {} }));
  for (const sibling of new Set(added.flatMap(({ lists }) => Object.keys(lists)))) {
    const items = added.flatMap(({ rule, lists }) => madeOf(rule, lists[sibling] ?? []));
    store(sibling, distinct([...itemsOf(fields.get(sibling)), ...items]));
  }
}

/** The fate of a rule in a shorthand, or of a part of one. Undefined for any other value. */
export function fateInShorthand(site: Site, platform: Platform): Fate | undefined {
  const list = lineage(site).find(({ declared }) => declared?.facts.shorthand);
  if (!list?.declared?.facts.shorthand) return undefined;
  const { adds, staysOnMacOS } = list.declared.facts.shorthand;
  const addsAny = Object.keys(adds?.(keptValue(list.node.kind === 'array' ? site : list)) ?? {}).length > 0;
  return staysOnMacOS && platform !== 'darwin' && !addsAny ? disabled('it takes effect only on macOS') : ACTIVE;
}
