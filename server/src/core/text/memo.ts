/** `compute`, run once for each object. A result lives as long as its object does. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => (results.has(key) ? results : results.set(key, compute(key))).get(key) as Value;
}

/** `compute`, run once for each string. */
export function perString<Value>(compute: (key: string) => Value): (key: string) => Value {
  const results = new Map<string, Value>();
  return (key) => (results.has(key) ? results : results.set(key, compute(key))).get(key) as Value;
}
