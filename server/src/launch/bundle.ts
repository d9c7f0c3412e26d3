import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

export const cacheFileOf = (bundle: string): string => bundle.replace(/\.js$/, '.cache');

/** Libraries require these at their top, for work that few runs do. Together they take 3 ms to load. */
const RARELY_USED = /^(?:node:)?(?:crypto|child_process)$/;

const deferred = (load: () => object) => new Proxy({}, { get: (_, key) => Reflect.get(load(), key) });

/**
 * Runs a bundle with the code that V8 compiled for it at build time, since compiling is much of a short run. Another version of
 * V8 refuses that code and compiles afresh.
 */
export function runBundle(bundle: string, load: NodeJS.Require): Script {
  const cache = cacheFileOf(bundle);
  // The build keeps the bundle to ASCII, and wraps it in a function of `require`.
  const script = new Script(readFileSync(bundle, 'ascii'), {
    filename: bundle,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  script.runInThisContext()((name: string) => (RARELY_USED.test(name) ? deferred(() => load(name)) : load(name)));
  return script;
}
