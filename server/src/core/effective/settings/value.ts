import type { Facts } from '#schemas/facts';
import type { ConfigDocument } from '../../documents/document';
import { standInFor } from '../../documents/fail-closed';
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
  if (isUnknownEvent(site) || site.key?.value === '__proto__') return undefined;
  if (site.discard) return failsClosed(origin) ? fromPlain(standInFor(site), origin, facts) : undefined;
  const { readAs } = factsAt(site);
  const isContainer = site.node.kind === 'object' || site.node.kind === 'array';
  if (readAs || !isContainer) {
    const plain = readAs ? readAs(keptValue(site)) : keptValue(site);
    if (!isContainer || typeof plain !== 'object')
      return plain === undefined ? undefined : fromPlain(plain, origin, facts);
  }
  const children = site.children.flatMap((child) => {
    const [key, value] = [keyOf(child), readValue(document, child)];
    return value && key !== undefined ? [[key, value] as const] : [];
  });
  if (children.length === 0 && vanishesWhenEmpty(origin)) return undefined;
  if (site.node.kind === 'array') return { origin, facts, kind: 'array', items: children.map(([, value]) => value) };
  return { origin, facts, kind: 'object', fields: new Map(children) };
}

export const isUnknownEvent = ({ declared, parent }: Site): boolean =>
  !declared && parent !== undefined && factsAt(parent).subject === 'hook-events';

/** Claude Code leaves out some objects and lists of which it has taken nothing. */
function vanishesWhenEmpty({ scope, site }: Written): boolean {
  const { shape, parent, children } = site;
  if (shape?.kind === 'array')
    return scope === 'managed' && children.length > 0 && shape.facts.failsAloneInManaged === true;
  if (!parent || shape?.kind !== 'object') return false;
  if (shape.facts.subject === 'hook-events') return children.length > 0;
  const failedAlone = children.some(({ declared }) => declared?.facts.failsAloneInManaged);
  return scope === 'managed' && (failedAlone || shape.keyShape?.facts.subject === 'env-name');
}

/** Whether a bad or withheld value turns into another, rather than into none. */
export const failsClosed = ({ scope, site }: Written): boolean =>
  scope === 'managed' && (site.discard === 'invalid' || site.discard === 'withheld') && standInFor(site) !== undefined;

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
