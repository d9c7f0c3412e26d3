import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 4;

/** Works through `items`, pausing often enough that requests can cut in. Stops early once `isWanted` is false. */
export async function inSlices<Item>(
  items: Iterable<Item>,
  work: (item: Item) => void,
  isWanted: () => boolean = () => true,
): Promise<void> {
  let deadline = Date.now() + SLICE_MS;
  for (const item of items) {
    work(item);
    if (Date.now() < deadline) continue;
    await setImmediate();
    if (!isWanted()) return;
    deadline = Date.now() + SLICE_MS;
  }
}
