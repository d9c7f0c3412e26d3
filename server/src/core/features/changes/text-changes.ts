// Values put into and taken out of the text of a settings file.
import type { Written } from '../../effective/written';
import { readJson } from '../../syntax/json';
import { appendItem, removeEntries, setValue } from '../../syntax/json-edits';
import { memberOf, valueOf, type Node } from '../../syntax/tree';
import { applyEdits, type TextEdit } from '../../text/span';

export interface Insertion {
  readonly text: string;
  /** The paths of the values that had to make way. */
  readonly replaced: readonly (readonly string[])[];
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What a JSON file that does not exist yet starts from. */
export const NEW_FILE = '{}\n';

export const nodeAt = (root: Node | undefined, path: readonly string[]): Node | undefined =>
  path.reduce((node, key) => memberOf(node, key)?.value, root);

const isSame = (node: Node, value: unknown) => JSON.stringify(valueOf(node)) === JSON.stringify(value);

/**
 * Merges a value into the one at `path`: objects by key, and lists by the items that are missing. Undefined when a
 * value above the path is not an object.
 */
export function withValue(text: string, path: readonly string[], value: unknown): Insertion | undefined {
  const { root } = readJson(text);
  const present = nodeAt(root, path);
  const edited = (edit: TextEdit | undefined, replaced: Insertion['replaced'] = []) =>
    edit && { text: applyEdits(text, [edit]), replaced };
  if (!present) return edited(setValue(text, root, path, value));
  if (isSame(present, value)) return { text, replaced: [] };
  if (present.kind === 'object' && isRecord(value)) {
    return inTurn(text, Object.entries(value), (current, [key, field]) => withValue(current, [...path, key], field));
  }
  if (present.kind !== 'array' || !Array.isArray(value)) return edited(setValue(text, root, path, value), [path]);
  if (value.length !== 1) return inTurn(text, value, (current, item) => withValue(current, path, [item]));
  const isListed = present.items.some((item) => isSame(item, value[0]));
  return isListed ? { text, replaced: [] } : edited(appendItem(text, root, path, value[0]));
}

const inTurn = <Part>(
  text: string,
  parts: readonly Part[],
  insert: (text: string, part: Part) => Insertion | undefined,
): Insertion | undefined =>
  parts.reduce<Insertion | undefined>(
    (done, part) => {
      const next = done && insert(done.text, part);
      return next && { text: next.text, replaced: [...done.replaced, ...next.replaced] };
    },
    { text, replaced: [] },
  );

/** A list or an object that becomes empty stays, since an empty one can mean something else than none. */
export function withoutValue({ document: { text }, site }: Written): string {
  const { parent } = site;
  if (parent?.node.kind !== 'object' && parent?.node.kind !== 'array') return text;
  return applyEdits(text, removeEntries(parent.node, new Set([parent.children.indexOf(site)])));
}
