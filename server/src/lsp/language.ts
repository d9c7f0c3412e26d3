import { FILE_KINDS, placeOf } from '#core/index';
import { languageRequest } from '#protocol';
import type { Feature } from './session';
import { toPath } from './uris';

export const language: Feature = (session) => {
  session.onRequest(languageRequest, ({ uri }) => {
    const file = toPath(uri);
    const kind = file && placeOf(session.workspace, file)?.kind;
    // Other tools read AGENTS.md too, and no editor check gets in the way of memory files.
    if (!kind || kind === 'memory' || kind === 'stray' || FILE_KINDS[kind].format === 'yaml') return null;
    if (kind === 'skill' || kind === 'command') return 'claude-skill';
    return FILE_KINDS[kind].format === 'json' ? 'claude-json' : 'claude-markdown';
  });
  return {};
};
