import { setImmediate } from 'node:timers/promises';

/** A request takes several turns of the event loop to be read and answered, and waits for a slice in each. */
const SLICE_MS = 1;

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
