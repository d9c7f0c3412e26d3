import { effectiveSettings, viewTree } from '#core/index';
import { effectiveSettingsRequest, rowsRequest, type Row } from '#protocol';
import type { Feature } from './session';
import { toPath } from './uris';

export const rows: Feature = (session) => {
  session.onRequest(rowsRequest, ({ view, directory, parent }): Row[] => {
    const cwd = toPath(directory);
    if (cwd === undefined) return [];
    return viewTree(session.workspace, view, cwd)
      .rows(parent)
      .map(({ server, ...row }) => ({
        ...row,
        location: row.location && session.locationOf(row.location),
        job: server === undefined ? undefined : { kind: 'mcp', directory, server },
      }));
  });

  session.onRequest(effectiveSettingsRequest, ({ directory }) => {
    const configuration = session.configurationIn(directory);
    return configuration ? effectiveSettings(configuration) : '';
  });
  return {};
};
