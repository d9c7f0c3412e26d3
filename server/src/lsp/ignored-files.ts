import { configurationAt, plain, shortPath } from '#core/index';
import { ignoredFilesRequest, type DirectoryParams, type IgnoredFile } from '#protocol';
import type { Feature } from './session';
import { toPath } from './uris';

export const ignoredFiles: Feature = (session) => {
  session.connection.onRequest(ignoredFilesRequest, ({ directory }: DirectoryParams): IgnoredFile[] => {
    const cwd = toPath(directory);
    if (cwd === undefined) return [];
    const configuration = configurationAt(session.workspace, cwd);
    return configuration.settings.files.flatMap(({ file, dropped }) => {
      if (!dropped) return [];
      const location = session.locationOf({ file, span: dropped.span });
      return { name: shortPath(configuration, file), cause: plain(dropped.cause), location };
    });
  });
  return {};
};
