import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

export const cacheFileOf = (bundle: string): string => bundle.replace(/\.js$/, '.cache');

/**
 * Runs a bundle with the code that V8 compiled for it at build time, since compiling is much of a short run. Another version of
 * V8 refuses that code and compiles afresh.
 */
export function runBundle(bundle: string, load: NodeJS.Require): Script {
  const cache = cacheFileOf(bundle);
  // The build wraps the bundle in a function of `require`.
  const script = new Script(readFileSync(bundle, 'utf8'), {
    filename: bundle,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  script.runInThisContext()(load);
  return script;
}
