import type { ConfigDocument } from '../../documents/document';
import { standInFor } from '../../documents/fail-closed';
import { isIdleAlias } from '../../documents/losses';
import { factsAt, keptValue, type Site } from '../../shape/site';
import type { Platform } from '../../text/host';
import { written, type Written } from '../written';
import { spelledOut } from './shorthands';
import { fromPlain, type Value } from './value';

/** What one file brings to the merge; undefined when Claude Code drops it. */
export function readSettings(document: ConfigDocument, platform: Platform): Value | undefined {
  const value = document.data && readValue(document, document.data);
  return value && spelledOut(value, platform);
}

/** Undefined where Claude Code takes nothing from the site. */
export function readValue(document: ConfigDocument, site: Site): Value | undefined {
  if (isUnknownEvent(site) || isIdleAlias(site) || site.key?.value === '__proto__') return undefined;
  const origin = written(document, site);
  const facts = site.declared?.facts ?? {};
  const whole = (plain: unknown) => (plain === undefined ? undefined : fromPlain(plain, origin, facts));
  if (site.discard) return whole(standInFor(site, origin.scope));
  const { kind } = site.node;
  const { readAs } = factsAt(site);
  if (kind !== 'object' && kind !== 'array') return whole(readAs ? readAs(keptValue(site)) : keptValue(site));
  // Even a list or an object turns into text where a variable's value belongs.
  const converted = readAs?.(keptValue(site));
  if (typeof converted === 'string') return whole(converted);
  const children = site.children.flatMap((child) => {
    const value = readValue(document, child);
    return value ? [[mergeKey(child), value] as const] : [];
  });
  if (children.length === 0 && vanishesWhenEmpty(origin)) return undefined;
  return kind === 'array'
    ? { origin, facts, kind, items: children.map(([, value]) => value) }
    : { origin, facts, kind, fields: new Map(children) };
}

/** The key that a value merges under. */
export const mergeKey = ({ declared, key }: Site): string => declared?.facts.aliasOf ?? key?.value ?? '';

export const isUnknownEvent = ({ declared, parent }: Site): boolean =>
  !declared && parent !== undefined && factsAt(parent).subject === 'hook-events';

/** Claude Code leaves out some objects and lists of which it has taken nothing. */
function vanishesWhenEmpty({ scope, site: { shape, parent, children } }: Written): boolean {
  if (!parent || !shape) return false;
  if (shape.facts.subject === 'hook-events') return children.length > 0;
  if (scope !== 'managed') return false;
  if (shape.kind === 'array') return children.length > 0 && shape.facts.failsAloneInManaged === true;
  const isEnv = shape.kind === 'object' && shape.keyShape?.facts.subject === 'env-name';
  return isEnv || children.some(({ declared }) => declared?.facts.failsAloneInManaged);
}
