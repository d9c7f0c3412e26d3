import { HOOK_EVENTS } from '#schemas/catalog/events';
import { FILE_KINDS, isHarmlessKey, type FileKind } from '#schemas/files';
import { KEYS_OF_OTHER_FILES } from '#schemas/settings/index';
import type { ConfigDocument } from '../../documents/document';
import { alternatives, shapeOf, type ObjectShape, type Shape } from '../../shape/shape';
import { keyPath, lineage, writtenAt, type Site } from '../../shape/site';
import type { StringNode } from '../../syntax/tree';
import { nearest } from '../../text/nearest';

/** What the author of a key that its object does not have was after. */
type Intent =
  | { readonly kind: 'misspelled'; readonly meant: string }
  /** `path` leads from the root, unless the right place is in a list; `where` always says it in words. */
  | { readonly kind: 'misplaced'; readonly where: string; readonly path?: readonly string[] }
  | { readonly kind: 'unknown' };

export interface StrayKey {
  readonly site: Site;
  readonly key: StringNode;
  readonly object: Site;
  readonly intent: Intent;
}

export const strayKeys = (document: ConfigDocument): readonly StrayKey[] => document.derive(findStrayKeys);

function findStrayKeys(document: ConfigDocument): StrayKey[] {
  const undeclared = document.allSites.filter(({ declared, key }) => key && !declared);
  if (undeclared.length === 0 || document.facts.isPartlyPrivate) return [];
  // In an object that is reported for its shape, such keys are part of that fault.
  const atFault = new Set(document.losses.flatMap(({ fault }) => (fault.site.parent ? fault.site : [])));
  return undeclared.flatMap((site) => {
    const { key, parent: object } = site;
    if (!key || object?.shape?.kind !== 'object' || atFault.has(object) || atFault.has(site)) return [];
    return [{ site, key, object, intent: intentOf(document, object, object.shape, key.value) }];
  });
}

function intentOf(document: ConfigDocument, object: Site, shape: ObjectShape, key: string): Intent {
  const mistaken = lookUp(shape.facts.mistakenKeys, key);
  if (mistaken?.includes('.')) return belongsUnder(object, mistaken.split('.'));
  const meant = mistaken ?? nearest(key, shape.keys);
  // Beside the real key, a mere lookalike is the author's own.
  const isOwnNote =
    mistaken &&
    writtenAt(object, mistaken) &&
    document.facts.format === 'frontmatter' &&
    isHarmlessKey(document.facts, mistaken);
  if (meant && !isOwnNote) return { kind: 'misspelled', meant };
  const where = object.parent ? undefined : inOtherFile(document.place.kind, key);
  return (where ? { kind: 'misplaced', where } : nearby(object, shape, key)) ?? { kind: 'unknown' };
}

const lookUp = (table: Readonly<Record<string, string>> | undefined, key: string) =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

function belongsUnder(object: Site, keys: readonly string[]): Intent {
  const inList = lineage(object).some(({ key, parent }) => parent && !key);
  const where = `in \`${keys.slice(0, -1).join('.')}\``;
  return { kind: 'misplaced', where, path: inList ? undefined : [...keyPath(object), ...keys] };
}

const COUNTERPARTS: Partial<Record<FileKind, FileKind>> = { skill: 'agent', command: 'agent', agent: 'skill' };

function inOtherFile(kind: FileKind, key: string): string | undefined {
  const file = kind === 'settings' && lookUp(KEYS_OF_OTHER_FILES, key);
  if (file) return `in \`${file}\``;
  const other = COUNTERPARTS[kind] && FILE_KINDS[COUNTERPARTS[kind]];
  if (!other?.schema || isHarmlessKey(other, key)) return undefined;
  return hasKey(shapeOf(other.schema()), key) ? `in ${other.noun === 'agent' ? 'an' : 'a'} ${other.noun}` : undefined;
}

/** A key of the object just above this one, or of exactly one just below it. */
function nearby(object: Site, shape: ObjectShape, key: string): Intent | undefined {
  if (HOOK_EVENTS.has(key) && shape.keys.includes('hooks') && !object.parent)
    return belongsUnder(object, ['hooks', key]);
  const outer = lineage(object)
    .slice(1)
    .find(({ node }) => node.kind === 'object');
  if (outer?.shape && hasKey(outer.shape, key) && !ANNOTATIONS.has(key)) {
    return { kind: 'misplaced', where: 'one level further out', path: object.key && !outer.parent ? [key] : undefined };
  }
  if (ANNOTATIONS.has(key)) return undefined;
  const holders = shape.keys.filter((name) => hasKey(shape.field(name), key) || hasKey(itemOf(shape.field(name)), key));
  const [holder] = holders;
  if (holder === undefined || holders.length > 1) return undefined;
  return itemOf(shape.field(holder))
    ? { kind: 'misplaced', where: `on an entry of \`${holder}\`` }
    : belongsUnder(object, [holder, key]);
}

/** People label any object with these, wherever else the schema may have them. */
const ANNOTATIONS = new Set([
  'name',
  'description',
  'version',
  'id',
  'label',
  'author',
  'license',
  'metadata',
  'url',
  '$schema',
]);

const itemOf = (shape: Shape | undefined) => (shape?.kind === 'array' ? shape.item(0) : undefined);

const hasKey = (shape: Shape | undefined, key: string): boolean =>
  shape !== undefined && alternatives(shape).some((option) => option.kind === 'object' && option.keys.includes(key));
