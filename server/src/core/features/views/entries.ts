// The items that all views share, so that a scope, a loser or a dropped file looks the same everywhere.
import type { ConfigDocument } from '../../documents/document';
import type { Configuration } from '../../effective/configuration';
import { isLoaded, type Entry } from '../../effective/entry';
import type { Written } from '../../effective/written';
import { capitalized, code, escapeMarkdown, listed } from '../../text/wording';
import { isWritable } from '../changes/destinations';
import { dotted, oneLine, plain, shortPath, whereabouts } from '../phrases';
import { estimatedTokens } from './summaries';
import type { Item } from './item';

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

const MAX_DESCRIPTION = 400;

/** An entry that a whole file defines, and describes in its own words. */
export function componentItem(
  configuration: Configuration,
  entry: Entry & { readonly name: string; readonly description: string },
  look: Partial<Look>,
): Item {
  const { file, name, description } = entry;
  const summary = () => escapeMarkdown(oneLine(description, MAX_DESCRIPTION));
  return entryItem(configuration, entry, {
    label: name,
    covers: () => [{ file }],
    ...look,
    tooltip: () => [`**${code(look.label ?? name)}**`, summary(), ...(look.tooltip?.() ?? [])],
  });
}

/** Lets a value of a settings file be moved and removed, unless that file is not the user's to change. */
export const changeable = (written: Written): Pick<Item, 'actions' | 'written'> =>
  isWritable(written.scope) ? { actions: ['move', 'remove'], written } : {};

/** A row that holds entries, and counts them. */
export const group = (label: string, icon: string, entries: readonly Entry[], children: () => Item[]): Item => ({
  key: label,
  label,
  icon,
  description: tally(entries),
  children: entries.length > 0 ? children : undefined,
});

/** How many of the entries count: "3", or "2 of 3 in effect". */
function tally(entries: readonly Entry[]): string {
  const loaded = entries.filter(isLoaded).length;
  return loaded === entries.length ? String(loaded || 'none') : `${loaded} of ${entries.length} in effect`;
}

/** An item for each of these files that Claude Code ignores. */
export const droppedFiles = (configuration: Configuration, documents: readonly ConfigDocument[]): Item[] =>
  [...new Set(documents)].flatMap(({ file, dropped }) => {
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
    label: 'More policy may apply',
    tooltip: () => [
      `Managed settings may also come from ${listed(unreadPolicy, 'or')}, which cannot be seen from here.`,
      'Run `/status` in Claude Code to learn whether any apply to you.',
    ],
    icon: 'info',
    tone: 'dimmed',
  };
  return items.length > 0 ? [...items, note] : [];
}

export const tokenNote = (characters: number): string | undefined =>
  characters > 0 ? `~${estimatedTokens(characters)} tokens` : undefined;

/** Heads a view whose entries add text to every conversation. */
export function withEstimate(entries: readonly { characters: number }[], help: string, items: readonly Item[]): Item[] {
  const characters = entries.reduce((sum, entry) => sum + entry.characters, 0);
  const estimate: Item = {
    key: 'estimate',
    label: `An estimated ${estimatedTokens(characters)} tokens`,
    description: 'in every conversation',
    tooltip: () => [help, 'The estimate goes by the length of the text. `/context` in Claude Code has the real count.'],
    icon: 'dashboard',
  };
  return characters > 0 ? [estimate, ...items] : [...items];
}
