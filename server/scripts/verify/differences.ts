import { isDeepStrictEqual } from 'node:util';

const show = (value: unknown) => JSON.stringify(value) ?? 'unset';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const without = <Item>(items: readonly Item[], others: readonly Item[]): Item[] =>
  items.filter((item) => !others.some((other) => isDeepStrictEqual(item, other)));

/** How a section changed, a line for each change. A section that is a list is a set; lists below it have an order. */
export function differences(section: string, was: unknown, is: unknown): string[] {
  if (!Array.isArray(was) || !Array.isArray(is)) return changedValues(section, was, is);
  const lost = without(was, is).map((item) => `${section}: lost ${show(item)}`);
  const gained = without(is, was).map((item) => `${section}: gained ${show(item)}`);
  return [...new Set([...lost, ...gained])];
}

function changedValues(path: string, was: unknown, is: unknown): string[] {
  if (isRecord(was) && isRecord(is))
    return Object.keys({ ...was, ...is }).flatMap((key) => changedValues(`${path}.${key}`, was[key], is[key]));
  return isDeepStrictEqual(was, is) ? [] : [`${path}: was ${show(was)}, is ${show(is)}`];
}
