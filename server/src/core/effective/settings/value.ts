import type { Facts } from '#schemas/facts';
import type { ConfigDocument } from '../../documents/document';
import { factsAt, keptValue, writtenAt, type Site } from '../../shape/site';
import { written, type Written } from '../written';

type Content =
  | { readonly kind: 'object'; readonly fields: ReadonlyMap<string, Value> }
  | { readonly kind: 'array'; readonly items: readonly Value[] }
  | { readonly kind: 'scalar'; readonly scalar: unknown };

/** A setting as Claude Code takes it from a file, with each part's origin. */
export type Value = Content & { readonly origin: Written; readonly facts: Facts };

/** Undefined where Claude Code takes nothing from the site. */
export function readValue(document: ConfigDocument, site: Site): Value | undefined {
  const origin = written(document, site);
  const facts = site.declared?.facts ?? {};
  if (site.discard) return failsClosed(origin) ? fromPlain(facts.failsTo, origin, facts) : undefined;
  const { readAs } = factsAt(site);
  const plain = readAs ? readAs(keptValue(site)) : site.children.length > 0 || keptValue(site);
  if (plain === undefined) return undefined;
  if (site.children.length === 0 || (readAs && typeof plain !== 'object')) return fromPlain(plain, origin, facts);
  const children = site.children.flatMap((child) => {
    const [key, value] = [keyOf(child), readValue(document, child)];
    return value && key !== undefined ? [[key, value] as const] : [];
  });
  return site.node.kind === 'array'
    ? { origin, facts, kind: 'array', items: children.map(([, value]) => value) }
    : { origin, facts, kind: 'object', fields: new Map(children) };
}

/** Whether a bad value turns into the strictest one, rather than into none. */
export const failsClosed = ({ scope, site }: Written): boolean =>
  scope === 'managed' && site.discard === 'invalid' && site.declared?.facts.failsTo !== undefined;

/** The key that a value merges under; undefined for an alias beside the real key. */
export function keyOf(site: Site): string | undefined {
  const aliasOf = site.declared?.facts.aliasOf;
  if (!aliasOf) return site.key?.value ?? '';
  return writtenAt(site.parent, aliasOf) ? undefined : aliasOf;
}

function fromPlain(plain: unknown, origin: Written, facts: Facts = {}): Value {
  if (Array.isArray(plain))
    return { origin, facts, kind: 'array', items: plain.map((each) => fromPlain(each, origin)) };
  if (typeof plain !== 'object' || plain === null) return { origin, facts, kind: 'scalar', scalar: plain };
  const fields = new Map(Object.entries(plain).map(([key, each]) => [key, fromPlain(each, origin)]));
  return { origin, facts, kind: 'object', fields };
}

export function toPlain(value: Value): unknown {
  if (value.kind === 'scalar') return value.scalar;
  if (value.kind === 'array') return value.items.map(toPlain);
  return Object.fromEntries([...value.fields].map(([key, field]) => [key, toPlain(field)]));
}

export const fieldOf = (value: Value | undefined, key: string): Value | undefined =>
  value?.kind === 'object' ? value.fields.get(key) : undefined;
