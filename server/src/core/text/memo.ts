interface Results<Key> {
  has(key: Key): boolean;
  get(key: Key): unknown;
  set(key: Key, value: unknown): unknown;
}

/** What `results` holds under `key`, computed and kept there the first time. It may be undefined. */
export function remembered<Key, Value>(results: Results<Key>, key: Key, compute: (key: Key) => Value): Value {
  const known = results.get(key);
  if (known !== undefined || results.has(key)) return known as Value;
  const value = compute(key);
  results.set(key, value);
  return value;
}

/** `compute`, run once for each object. The result goes when the object does. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => remembered(results, key, compute);
}

/** `compute`, run once for each string. */
export function perString<Value, Key extends string = string>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => remembered(results, key, compute);
}
