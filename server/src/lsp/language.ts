import { FILE_KINDS, placeOf } from '#core/index';
import { languageRequest, type LanguageId, type LanguageParams } from '#protocol';
import type { Feature } from './session';
import { toPath } from './uris';

export const language: Feature = ({ connection, workspace }) => {
  connection.onRequest(languageRequest, ({ uri }: LanguageParams): LanguageId | null => {
    const file = toPath(uri);
    const kind = file && placeOf(workspace, file)?.kind;
    // Other tools read AGENTS.md too, and no editor check gets in the way of memory files.
    if (!kind || kind === 'memory' || kind === 'stray' || FILE_KINDS[kind].format === 'yaml') return null;
    if (kind === 'skill' || kind === 'command') return 'claude-skill';
    return FILE_KINDS[kind].format === 'json' ? 'claude-json' : 'claude-markdown';
  });
  return {};
};
