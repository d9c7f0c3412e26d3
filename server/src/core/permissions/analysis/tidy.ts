import type { Site } from '../../shape/site';
import { removeEntries } from '../../syntax/json-edits';
import type { TextEdit } from '../../text/span';
import type { Workspace } from '../../workspace/workspace';
import { overlapsIn, type Overlap } from './overlaps';

export const removableIn = (workspace: Workspace, file: string): Overlap[] =>
  overlapsIn(workspace, file).filter(({ isRemovable }) => isRemovable);

/** The edits that take these rules out of their file. */
export function tidyingEdits(overlaps: readonly Overlap[]): TextEdit[] {
  const sites = new Set<Site>(overlaps.map(({ use }) => use.site));
  const lists = new Set(overlaps.flatMap(({ use }) => use.site.parent ?? []));
  return [...lists].flatMap(({ node, children }) => {
    const indexes = new Set(children.flatMap((site, index) => (sites.has(site) ? index : [])));
    return node.kind === 'array' ? removeEntries(node, indexes) : [];
  });
}
