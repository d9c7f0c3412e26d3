import { viewTree } from '#core/index';
import { rowsRequest, type Row, type RowsParams } from '#protocol';
import type { Feature } from './session';
import { toPath } from './uris';

export const rows: Feature = (session) => {
  session.connection.onRequest(rowsRequest, ({ view, directory, parent }: RowsParams): Row[] => {
    const cwd = toPath(directory);
    if (cwd === undefined) return [];
    return viewTree(session.workspace, view, cwd)
      .rows(parent)
      .map((row) => ({ ...row, location: row.location && session.locationOf(row.location) }));
  });
  return {};
};
