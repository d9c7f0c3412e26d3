import type { Facts } from '#schemas/facts';
import type { Written } from '../written';

type Content =
  | { readonly kind: 'object'; readonly fields: ReadonlyMap<string, Value> }
  | { readonly kind: 'array'; readonly items: readonly Value[] }
  | { readonly kind: 'scalar'; readonly scalar: unknown };

/** A setting as Claude Code takes it from a file, with each part's origin. */
export type Value = Content & { readonly origin: Written; readonly facts: Facts };

export function fromPlain(plain: unknown, origin: Written, facts: Facts = {}): Value {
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

/** Equal strings count once; equal objects do not. */
export function distinct(items: readonly Value[]): Value[] {
  const seen = new Set<unknown>();
  return items.filter((item) => item.kind !== 'scalar' || (!seen.has(item.scalar) && seen.add(item.scalar)));
}

export const itemsOf = (value: Value | undefined): readonly Value[] => (value?.kind === 'array' ? value.items : []);
