import type { Entry, Origin } from '../../effective/entry';
import { groupBy } from '../../text/groups';
import { dotted } from '../phrases';
import type { Item } from './item';

const PAGE_SIZE = 200;

/** An item for each value; of a long list, an item for each page, so that a refresh costs only what is open. */
export function paged<Value>(values: readonly Value[], itemOf: (value: Value) => Item): Item[] {
  if (values.length <= PAGE_SIZE) return values.map((value) => itemOf(value));
  return Array.from({ length: Math.ceil(values.length / PAGE_SIZE) }, (_, index) => {
    const start = index * PAGE_SIZE;
    const page = values.slice(start, start + PAGE_SIZE);
    return {
      key: `page ${index}`,
      label: `${start + 1}–${start + page.length}`,
      description: page[0] && `from ${itemOf(page[0]).label}`,
      icon: 'ellipsis',
      children: () => paged(page, itemOf),
    };
  });
}

const placeOf = ({ file, span }: Origin) => `${span.start} ${file}`;

/** Like `paged`, with each loser under its winner where that is among the entries. */
export function withLosers<Each extends Entry>(entries: readonly Each[], itemOf: (entry: Each) => Item): Item[] {
  const losers = groupBy(entries, ({ winner }) => winner && placeOf(winner));
  if (losers.size === 0) return paged(entries, itemOf);
  const losersTo = (entry: Each) => (entry.winner ? undefined : losers.get(placeOf(entry)));
  const nested = new Set(entries.flatMap((entry) => losersTo(entry) ?? []));
  return paged(
    entries.filter((entry) => !nested.has(entry)),
    (entry) => above(itemOf(entry), losersTo(entry) ?? [], itemOf),
  );
}

/** The winner's item, with the losers as its first children. */
export function above<Each>(winner: Item, losers: readonly Each[], itemOf: (entry: Each) => Item): Item {
  if (losers.length === 0) return winner;
  return {
    ...winner,
    description: dotted(winner.description, `${losers.length} not in effect`),
    children: () => [...paged(losers, itemOf), ...(winner.children?.() ?? [])],
  };
}
