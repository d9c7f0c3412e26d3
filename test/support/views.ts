import { viewTree } from '#core/index';
import { workspaceOf } from './fixture';
import { PROJECT } from './memory-host';

/** Every row of a view, depth first, each with its `depth`. */
export function allRows(workspace, view, cwd = PROJECT) {
  const tree = viewTree(workspace, view, cwd);
  const below = (parent, depth) =>
    tree.rows(parent).flatMap((row) => [{ ...row, depth }, ...(row.children ? below(row.id, depth + 1) : [])]);
  return below(undefined, 0);
}

/** A view as lines of text: `label | description [tone] (problems)`, without the note on unread policy. */
export const outline = (view, files, scenario = {}) =>
  allRows(workspaceOf({ ...scenario, files }), view)
    .filter(({ id }) => id !== 'unread policy')
    .map(({ depth, label, description, tone, problems }) =>
      ['  '.repeat(depth) + label, description && `| ${description}`, tone && `[${tone}]`, problems && `(${problems})`]
        .filter(Boolean)
        .join(' '),
    )
    .join('\n');
