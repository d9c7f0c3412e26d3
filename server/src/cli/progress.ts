const DELAY_MS = 500;
const INTERVAL_MS = 100;
const CLEAR_LINE = '\r\u001B[K';

/** Yields the items. When that takes a while, a person at a terminal sees how far it has come. */
export function* withProgress<Item>(items: Iterable<Item>, describe: (done: number) => string): Generator<Item> {
  let due = Date.now() + DELAY_MS;
  let [done, isShown] = [0, false];
  for (const item of items) {
    if (Date.now() >= due && process.stderr.isTTY) {
      process.stderr.write(CLEAR_LINE + describe(done));
      [due, isShown] = [Date.now() + INTERVAL_MS, true];
    }
    yield item;
    done++;
  }
  if (isShown) process.stderr.write(CLEAR_LINE);
}
