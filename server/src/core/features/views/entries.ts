// The items that all views share, so that a scope, a loser or a dropped file looks the same everywhere.
import type { ConfigDocument } from '../../documents/document';
import type { Configuration } from '../../effective/configuration';
import { isLoaded, type Entry, type Origin } from '../../effective/entry';
import { shorten } from '../../text/paths';
import type { Location } from '../../text/span';
import { capitalized, code, listed } from '../../text/wording';
import type { Item } from './item';

/** A clause of Markdown without the backticks of its code spans. */
export const plain = (markdown: string): string => markdown.replaceAll(/(`+) ?(.*?) ?\1/g, '$2');

export const dotted = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

export const shortPath = ({ cwd, workspace }: Configuration, path: string): string =>
  shorten(path, cwd, workspace.host.places.home);

function whereabouts(configuration: Configuration, { file, span }: Location): string {
  const { line } = configuration.workspace.lines(file).positionAt(span.start);
  return `${code(shortPath(configuration, file))}, line ${line + 1}`;
}

/** What is particular to an entry's item. `description` follows the scope, and only while the entry is loaded. */
export type Look = Omit<Item, 'key' | 'location'> & { readonly key?: string };

/** An entry with its scope and its fate, which opens its line. */
export function entryItem(configuration: Configuration, entry: Entry, look: Look): Item {
  const { scope, reason, winner } = entry;
  const loaded = isLoaded(entry);
  return {
    tone: loaded ? undefined : 'dimmed',
    covers: () => [entry],
    ...look,
    key: `${scope} ${look.key ?? look.label}`,
    description: dotted(scope, loaded && look.description, reason && plain(reason)),
    location: entry,
    tooltip: () => [
      reason && (loaded ? `${capitalized(reason)}.` : `**Not in effect:** ${reason}.`),
      ...(look.tooltip?.() ?? []),
      `From ${whereabouts(configuration, entry)}.${winner ? ` The winner is in ${whereabouts(configuration, winner)}.` : ''}`,
    ],
  };
}

const originKey = ({ file, span }: Origin) => `${span.start} ${file}`;

/** An item for each entry, with each loser under its winner where that is among them. */
export function withLosers<Each extends Entry>(entries: readonly Each[], itemOf: (entry: Each) => Item): Item[] {
  const winners = new Set(entries.flatMap(({ winner }) => (winner ? [originKey(winner)] : [])));
  if (winners.size === 0) return entries.map(itemOf);
  const losers = new Map<string, Each[]>();
  for (const entry of entries) if (!entry.winner && winners.has(originKey(entry))) losers.set(originKey(entry), []);
  return entries
    .filter((entry) => !(entry.winner && losers.get(originKey(entry.winner))?.push(entry)))
    .map((entry) => {
      const [item, beaten] = [itemOf(entry), losers.get(originKey(entry))];
      return beaten?.length ? withChildren(item, () => beaten.map(itemOf)) : item;
    });
}

export const withChildren = (item: Item, more: () => readonly Item[]): Item => ({
  ...item,
  children: () => [...more(), ...(item.children?.() ?? [])],
});

/** How many of the entries count: "3", or "2 of 3 in effect". */
export function tally(entries: readonly Entry[]): string {
  const loaded = entries.filter(isLoaded).length;
  return loaded === entries.length ? String(loaded || 'none') : `${loaded} of ${entries.length} in effect`;
}

/** An item for each of these files that Claude Code ignores. */
export const droppedFiles = (configuration: Configuration, documents: readonly ConfigDocument[]): Item[] =>
  documents.flatMap(({ file, dropped }) => {
    if (!dropped) return [];
    const path = shortPath(configuration, file);
    return {
      key: `dropped ${file}`,
      label: path,
      description: `ignored: ${plain(dropped.cause)}`,
      tooltip: () => [`Claude Code ignores all of ${code(path)}: ${dropped.cause}.`],
      icon: 'error',
      tone: 'error',
      location: { file, span: dropped.span },
    };
  });

/** Ends a view that managed policy can change, unless there is nothing else in it. */
export function withPolicyNote({ unreadPolicy }: Configuration, items: readonly Item[]): Item[] {
  const note: Item = {
    key: 'unread policy',
    label: 'Only policy files are shown',
    tooltip: () => [
      `Managed settings may also come from ${listed(unreadPolicy, 'or')}, which cannot be seen from here.`,
      'Run `/status` in Claude Code to learn whether any apply to you.',
    ],
    icon: 'info',
    tone: 'dimmed',
  };
  return items.length > 0 ? [...items, note] : [];
}
