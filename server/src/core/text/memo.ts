interface Results<Key> {
  has(key: Key): boolean;
  get(key: Key): unknown;
  set(key: Key, value: unknown): unknown;
}

/** What `results` holds under `key`, computed and kept there the first time. It may be undefined. */
export function remembered<Key, Value>(results: Results<Key>, key: Key, compute: (key: Key) => Value): Value {
  if (!results.has(key)) results.set(key, compute(key));
  return results.get(key) as Value;
}

/** `compute`, run once for each object. The result goes when the object does. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => remembered(results, key, compute);
}

/** `compute`, run once for each string. */
export function perString<Value>(compute: (key: string) => Value): (key: string) => Value {
  const results = new Map<string, Value>();
  return (key) => remembered(results, key, compute);
}
