/** From about here on, a run is long enough for V8 to start optimizing. */
export const MANY_FILES = 200;

/**
 * Suits V8 to a second or two of varied work. Left alone, its optimizer takes longer than the run itself, and the heap
 * quadruples before it is collected. Call it late: Node's own modules load slowly once a flag has changed.
 */
export function tuneForBulk(): void {
  const v8: typeof import('node:v8') = require('node:v8');
  v8.setFlagsFromString('--no-turbo-inlining --heap-growing-percent=50');
  // Only the hottest functions are worth optimizing. Later releases lack this flag, and would say so.
  if (process.versions.node.startsWith('20.')) v8.setFlagsFromString('--interrupt-budget=1000000');
}
