import type { Facts } from '#schemas/facts';
import { valueOf, type Node, type StringNode } from '../syntax/tree';
import { span, touches, type Span } from '../text/span';
import { narrow } from './narrow';
import type { Shape } from './shape';

/** Why Claude Code leaves a value out of a file that it otherwise loads. */
type Discard = 'repeated' | 'unknown' | 'out-of-scope' | 'ignored' | 'invalid' | 'skipped' | 'withheld';

/** A value in a file, with what the schema expects there. */
export interface Site<Value extends Node = Node> {
  readonly node: Value;
  /** Undefined for the root and for list items. */
  readonly key: StringNode | undefined;
  readonly parent: Site | undefined;
  readonly children: readonly Site[];
  /** What the schema allows here; undefined under a key that it does not know. */
  readonly declared: Shape | undefined;
  /** `declared`, narrowed to the option that the value takes. */
  readonly shape: Shape | undefined;
  /** Set while its document is read, and never after. */
  discard: Discard | undefined;
}

export type StringSite = Site<StringNode>;

export function siteTree(node: Node, declared: Shape | undefined, parent?: Site, key?: StringNode): Site {
  const shape = declared && narrow(declared, node);
  const children: Site[] = [];
  const site: Site = { node, key, parent, children, declared, shape, discard: undefined };
  if (node.kind === 'array') {
    for (const [index, item] of node.items.entries()) {
      children.push(siteTree(item, shape?.kind === 'array' ? shape.item(index) : undefined, site));
    }
  } else if (node.kind === 'object') {
    const object = shape?.kind === 'object' ? shape : undefined;
    const earlier = new Map<string, Site>();
    for (const member of node.members) {
      const child = siteTree(member.value, object?.field(member.key.value), site, member.key);
      if (!child.declared && object?.otherKeys === 'stripped') child.discard = 'unknown';
      const repeated = earlier.get(member.key.value);
      if (repeated) repeated.discard = 'repeated';
      earlier.set(member.key.value, child);
      children.push(child);
    }
  }
  return site;
}

const NO_FACTS: Facts = {};

export const factsAt = (site: Site): Facts => site.shape?.facts ?? NO_FACTS;

export const isString = (site: Site | undefined): site is StringSite => site?.node.kind === 'string';

/** The site itself, then each one that holds it. */
export const lineage = (site: Site): Site[] => (site.parent ? [site, ...lineage(site.parent)] : [site]);

/** The site and everything in it, in the order of the text. */
export function descendants(site: Site, found: Site[] = []): Site[] {
  found.push(site);
  for (const child of site.children) descendants(child, found);
  return found;
}

/** The value at a path of keys, as written: of repeated keys, the last. */
export function writtenAt(site: Site | undefined, ...keys: readonly string[]): Site | undefined {
  let found = site;
  for (const key of keys) found = found && fieldOf(found, key);
  return found;
}

/** A plain loop, since nothing is called more often. */
function fieldOf({ children }: Site, key: string): Site | undefined {
  for (let index = children.length - 1; index >= 0; index--)
    if (children[index]?.key?.value === key) return children[index];
  return undefined;
}

/** The value at a path of keys, if Claude Code keeps it. */
export function keptAt(site: Site | undefined, ...keys: readonly string[]): Site | undefined {
  const found = writtenAt(site, ...keys);
  return found && isKept(found) ? found : undefined;
}

export const isKept = (site: Site): boolean => !site.discard && (!site.parent || isKept(site.parent));

export const keptChildren = (site: Site | undefined): Site[] => site?.children.filter((child) => !child.discard) ?? [];

export const textAt = (site: Site | undefined, ...keys: readonly string[]): string | undefined => {
  const found = keptAt(site, ...keys);
  return isString(found) ? found.node.value : undefined;
};

/** A string, or the strings of a list. */
export const stringsIn = (site: Site | undefined): StringSite[] =>
  isString(site) ? [site] : keptChildren(site).filter(isString);

/** The plain value, without what Claude Code discards. */
export function keptValue(site: Site): unknown {
  const kept = keptChildren(site);
  if (site.node.kind === 'array') return kept.map(keptValue);
  if (site.node.kind === 'object') return Object.fromEntries(kept.map((child) => [child.key?.value, keptValue(child)]));
  return valueOf(site.node);
}

/** The keys that lead to the site; list items add none. */
export const keyPath = (site: Site): string[] =>
  lineage(site)
    .flatMap(({ key }) => (key ? [key.value] : []))
    .toReversed();

/** The key and the value together. */
export const entrySpan = ({ key, node }: Site): Span =>
  key ? span(key.span.start, Math.max(key.span.end, node.span.end)) : node.span;

/** The innermost site whose key or value touches `offset`. */
export function siteAt(site: Site, offset: number): Site {
  const child = site.children.findLast((each) => touches(entrySpan(each), offset));
  return child ? siteAt(child, offset) : site;
}
