import type { Configuration } from '../../effective/configuration';
import type { MemoryEntry } from '../../effective/memory/loader';
import { code } from '../../text/wording';
import { shortPath } from '../phrases';
import { entryItem, tokenNote, withEstimate } from './entries';
import type { Item, View } from './item';
import { paged } from './lists';

const ICONS: Readonly<Record<MemoryEntry['kind'], string>> = {
  instructions: 'book',
  rule: 'law',
  import: 'mention',
  'auto-memory': 'notebook',
};

export const memoryView: View = (configuration) =>
  withEstimate(
    configuration.memory,
    'Claude reads these files, in this order, before your first message.',
    paged(configuration.memory, (entry) => memoryItem(configuration, entry)),
  );

function memoryItem(configuration: Configuration, entry: MemoryEntry): Item {
  const { file, span, kind, importer, characters } = entry;
  return entryItem(configuration, entry, {
    label: kind === 'auto-memory' ? 'Auto memory' : shortPath(configuration, file),
    description: tokenNote(characters),
    tooltip: () => [importer && `${code(shortPath(configuration, importer.file))} imports it.`],
    icon: ICONS[kind],
    covers: () => [entry.document.place.kind === 'settings' ? { file, span } : { file }],
  });
}
