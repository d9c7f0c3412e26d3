import type { Configuration } from '../../effective/configuration';
import type { OutputStyleEntry } from '../../effective/components/output-styles';
import { isLoaded } from '../../effective/entry';
import { withPluginDefaults } from '../../effective/plugins/settings';
import type { SettingEntry } from '../../effective/settings/entries';
import { written } from '../../effective/written';
import { factsAt, keyPath, lineage, type Site } from '../../shape/site';
import { groupBy } from '../../text/groups';
import { maskValue } from '../../text/secrets';
import { code } from '../../text/wording';
import { shortPath } from '../phrases';
import { changeable, componentItem, droppedFiles, entryItem, group, withPolicyNote } from './entries';
import type { Item, View } from './item';
import { paged, withLosers } from './lists';

/** These have views of their own, but for the pointer to a JSON Schema, which sets nothing. */
const SHOWN_ELSEWHERE = /^(?:\$schema|hooks|permissions\.(?:allow|ask|deny|defaultMode|additionalDirectories))(?:\.|$)/;

export const settingsView: View = (configuration) => {
  const { settings, pluginSettings, outputStyles } = configuration;
  const entries = [...settings.entries, ...pluginSettings].filter(({ path }) => !SHOWN_ELSEWHERE.test(path.join('.')));
  return withPolicyNote(configuration, [
    ...droppedFiles(configuration, settings.files),
    ...keysAt(configuration, entries, 0),
    ...(outputStyles.length > 0 ? [styleList(configuration, outputStyles)] : []),
    ...(settings.files.length > 0 ? [fileList(configuration)] : []),
  ]);
};

/** An item for each key that the entries have at this depth. */
function keysAt(configuration: Configuration, entries: readonly SettingEntry[], depth: number): Item[] {
  const keys = [...groupBy(entries, ({ path }) => path[depth])].toSorted(([a], [b]) => (a < b ? -1 : 1));
  return paged(keys, ([key, values]) => keyItem(configuration, key, values, depth));
}

/** A single value, or else a row that holds the key's items, its fields and the values of rival files. */
function keyItem(configuration: Configuration, key: string, entries: readonly SettingEntry[], depth: number): Item {
  const own = entries.filter(({ path }) => path.length === depth + 1);
  const values = () => withLosers(own, (entry) => valueItem(configuration, entry));
  const isPlain = own.length === entries.length && own.every(({ site }) => site.key);
  const [only, ...rivals] = isPlain ? values() : [];
  if (only && rivals.length === 0) return { ...only, key };

  const holders = holdersOf(entries, depth);
  const [holder] = holders;
  // Moving all of `permissions` would take along rules that this view does not show.
  const isMovable = holder && holders.length === 1 && (depth > 0 || key !== 'permissions');
  return {
    key,
    label: key,
    description: [...new Set(entries.map(({ scope }) => scope))].join(', '),
    tooltip: () => [`**${code(key)}**`, holder && helpAt(holder.site)],
    icon: own.length > 0 ? 'symbol-array' : 'symbol-object',
    tone: entries.some(isLoaded) ? undefined : 'dimmed',
    covers: () => (key === 'permissions' ? entries : holders),
    children: () => [...values(), ...keysAt(configuration, entries, depth + 1)],
    ...(isMovable && changeable(holder)),
  };
}

/** The key's value in each file that sets it. */
function holdersOf(entries: readonly SettingEntry[], depth: number) {
  return [...groupBy(entries, ({ file }) => file).values()].flatMap(([entry]) => {
    const site = entry && lineage(entry.site).findLast((each) => keyPath(each).length > depth);
    return entry && site ? written(entry.document, site) : [];
  });
}

function valueItem(configuration: Configuration, entry: SettingEntry): Item {
  const { site, path, value } = entry;
  const masked = maskValue(value, path.at(-1));
  const text = typeof masked === 'string' && masked.trim() ? masked : JSON.stringify(masked);
  return entryItem(configuration, entry, {
    key: site.key ? site.key.value : text,
    label: site.key ? `${path.at(-1)}: ${text}` : text,
    tooltip: () => [`**${code(path.join('.'))}**: ${code(text)}`, helpAt(site.key ? site : site.parent)],
    icon: site.key && 'symbol-property',
    ...changeable(entry),
  });
}

const helpAt = (site: Site | undefined) => site && (site.declared?.facts.help ?? factsAt(site).help);

export const styleItem = (configuration: Configuration, style: OutputStyleEntry): Item =>
  componentItem(configuration, style, { icon: 'symbol-color' });

const styleList = (configuration: Configuration, styles: readonly OutputStyleEntry[]): Item => ({
  ...group('Output styles', 'symbol-color', styles, () => withLosers(styles, (each) => styleItem(configuration, each))),
  tooltip: () => ['The styles of your own that `outputStyle` can name.'],
});

function fileList(configuration: Configuration): Item {
  const { sources } = configuration.settings;
  const itemOf = (source: (typeof sources)[number]) =>
    entryItem(configuration, source, {
      label: shortPath(configuration, source.file),
      icon: 'json',
      covers: () => [{ file: source.file }],
    });
  return {
    ...group('Settings files', 'files', sources, () => paged(sources, itemOf)),
    tooltip: () => ['From the highest precedence to the lowest.'],
    covers: () => sources.map(({ file }) => ({ file })),
  };
}

/** The merged settings as JSON, with secrets masked. */
export const effectiveSettings = (configuration: Configuration): string =>
  `${JSON.stringify(maskValue(withPluginDefaults(configuration)), null, 2)}\n`;
