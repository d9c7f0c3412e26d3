import type { ConfigDocument } from '../../documents/document';
import type { Configuration } from '../configuration';
import { ACTIVE, firstWins, overriddenBy, type Entry } from '../entry';
import { environmentLock } from '../environment';
import type { Plugin } from '../plugins/plugin';
import { droppedFile } from '../written';
import { defined, fieldText, type Defined } from './fields';
import { documentsIn, foldersNamed, stem } from './files';

/** A style that can be selected. */
export interface OutputStyleEntry extends Entry, Defined {
  readonly name: string;
  readonly description: string;
  readonly plugin?: Plugin;
}

export function resolveOutputStyles(configuration: Configuration): OutputStyleEntry[] {
  const { managed, user, project } = foldersNamed(configuration, 'output-styles');
  const own = [managed, ...project, user].flatMap((folder) =>
    documentsIn(configuration.workspace, folder, 'output-style'),
  );
  const brought = configuration.activePlugins.flatMap(pluginStyles);
  const lock = environmentLock(configuration, 'output-styles');
  return firstWins(
    [...own.map((document) => styleOf(document)), ...brought].map((style) => ({ ...style, ...lock })),
    ({ name }) => name,
    (winner, loser) => overriddenBy('style', winner, loser),
  );
}

export const pluginStyles = (plugin: Plugin): OutputStyleEntry[] =>
  plugin.documents('output-style').map(({ document }) => styleOf(document, plugin));

function styleOf(document: ConfigDocument, plugin?: Plugin): OutputStyleEntry {
  const name = fieldText(document, 'name') ?? stem(document.file);
  return {
    ...defined(document),
    name: plugin ? `${plugin.name}:${name}` : name,
    description: fieldText(document, 'description') ?? '',
    plugin,
    ...(droppedFile(document) ?? ACTIVE),
  };
}
