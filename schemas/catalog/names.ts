/** The names in a list that white space separates. */
export const names = (list: string): string[] => list.match(/\S+/g) ?? [];

export const nameSet = (list: string): ReadonlySet<string> => new Set(names(list));

/** A map whose keys are written as lists: `'cat head': value` gives both names that value. */
export const byName = <Value>(table: Readonly<Record<string, Value>>): ReadonlyMap<string, Value> =>
  new Map(Object.entries(table).flatMap(([list, value]) => names(list).map((name) => [name, value])));
