import { configurationAt, effectiveSettings, viewTree } from '#core/index';
import { effectiveSettingsRequest, rowsRequest, type DirectoryParams, type Row, type RowsParams } from '#protocol';
import type { Feature } from './session';
import { toPath } from './uris';

export const rows: Feature = (session) => {
  const { connection, workspace } = session;

  connection.onRequest(rowsRequest, ({ view, directory, parent }: RowsParams): Row[] => {
    const cwd = toPath(directory);
    if (cwd === undefined) return [];
    return viewTree(workspace, view, cwd)
      .rows(parent)
      .map(({ server, ...row }) => ({
        ...row,
        location: row.location && session.locationOf(row.location),
        job: server === undefined ? undefined : { kind: 'mcp', directory, server },
      }));
  });

  connection.onRequest(effectiveSettingsRequest, ({ directory }: DirectoryParams): string => {
    const cwd = toPath(directory);
    return cwd === undefined ? '' : effectiveSettings(configurationAt(workspace, cwd));
  });
  return {};
};
