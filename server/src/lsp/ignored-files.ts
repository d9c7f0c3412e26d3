import { plain, shortPath } from '#core/index';
import { ignoredFilesRequest } from '#protocol';
import type { Feature } from './session';

export const ignoredFiles: Feature = (session) => {
  session.onRequest(ignoredFilesRequest, ({ directory }) => {
    const configuration = session.configurationIn(directory);
    if (!configuration) return [];
    return configuration.settings.files.flatMap(({ file, dropped }) => {
      if (!dropped) return [];
      const location = session.locationOf({ file, span: dropped.span });
      return { name: shortPath(configuration, file), cause: plain(dropped.cause), location };
    });
  });
  return {};
};
