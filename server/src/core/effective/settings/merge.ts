import { addTo } from '../../text/groups';
import { distinct, itemsOf, toPlain, type Value } from './value';

/** What the values of one key add up to. They come from the lowest precedence to the highest. */
export function merge(values: readonly Value[]): Value | undefined {
  const counted = contenders(values);
  const top = counted.at(-1);
  if (!top || top.kind === 'scalar') return top;
  // A value of another kind cuts off all that come before it.
  const cut = counted.findLastIndex(({ kind }) => kind !== top.kind) + 1;
  const [earlier, alike] = [counted.slice(0, cut), counted.slice(cut)];
  // An object that follows a list is merged into it, where its keys do not show.
  if (top.kind === 'object' && earlier.at(-1)?.kind === 'array') return merge(earlier);
  if (alike.length === 1) return top;
  return top.kind === 'array'
    ? { ...top, items: distinct(alike.flatMap(itemsOf)) }
    : { ...top, fields: mergeFields(alike) };
}

const isManaged = ({ origin }: Value) => origin.scope === 'managed';

/** The values that the key's merge rule leaves in play. */
function contenders(values: readonly Value[]): readonly Value[] {
  const rule = values.at(-1)?.facts.merge;
  if (!rule) return values;
  const managed = values.filter(isManaged);
  switch (rule.kind) {
    case 'replace':
      return rule.exceptAmongManaged && managed.length > 0 ? managed : values.slice(-1);
    case 'managed-replaces':
      return managed.length > 0 ? managed : values;
    case 'strictest': {
      const rivals = [...values.filter((value) => !isManaged(value)), ...managed.slice(-1)];
      const holders = rule.order.map((strict) => rivals.filter((value) => toPlain(value) === strict));
      return holders.find((each) => each.length > 0) ?? values;
    }
    case 'user-holds': {
      const isHeld = values.some((value) => value.origin.scope === 'user' && toPlain(value) === rule.value);
      return isHeld ? values.filter(({ origin }) => origin.scope !== 'project') : values;
    }
  }
}

function mergeFields(objects: readonly Value[]): Map<string, Value> {
  const byKey = new Map<string, Value[]>();
  for (const [key, field] of objects.flatMap((object) => (object.kind === 'object' ? [...object.fields] : []))) {
    addTo(byKey, key, field);
  }
  const fields = new Map<string, Value>();
  for (const [key, values] of byKey) {
    const merged = merge(values);
    if (merged) fields.set(key, merged);
  }
  return fields;
}

/** After merging, Claude Code prunes each empty block in which some key is limited to certain scopes. */
export function pruned(value: Value): Value {
  if (value.kind !== 'object') return value;
  const fields = [...value.fields].map(([key, field]) => [key, pruned(field)] as const);
  return { ...value, fields: new Map(fields.filter(([, field]) => !isEmptyScopedBlock(field))) };
}

function isEmptyScopedBlock(value: Value): boolean {
  const { shape } = value.origin.site;
  if (value.kind !== 'object' || value.fields.size > 0 || shape?.kind !== 'object' || shape.isTable) return false;
  return shape.keys.some((key) => shape.field(key)?.facts.scopes);
}
