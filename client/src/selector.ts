import { languages, Uri, type TextDocument } from 'vscode';
import type { LanguageId } from '#protocol';

const ownLanguages: LanguageId[] = ['claude-skill', 'claude-markdown', 'claude-json'];

const patterns = [
  '**/.claude/**/*.{md,json,yaml}',
  '**/.claude-plugin/**/*.{md,json}',
  '**/{CLAUDE,CLAUDE.local,AGENTS}.md',
  '**/{.claude,.mcp,mcp,.lsp,managed-settings,managed-mcp}.json',
  '**/managed-settings.d/*.json',
  // A plugin can lie anywhere.
  '**/SKILL.md',
  '**/{skills,agents,commands,output-styles}/**/*.md',
  '**/hooks/*.json',
];

/** `CLAUDE_CONFIG_DIR` gives the user folder any name; a replaced home still holds a `.claude`. */
function movedUserFolder(): string[] {
  const folder = process.env.CLAUDE_CONFIG_DIR;
  if (!folder) return [];
  const literal = Uri.file(folder)
    .fsPath.replaceAll('\\', '/')
    .replace(/\/$/, '')
    .replace(/[*?[{}]/g, '[$&]');
  return [`${literal}/**/*.{md,json}`];
}

/**
 * The documents that may be Claude Code's; the server knows which of them are.
 * Paths come first, because users and other extensions give these files all sorts of languages.
 */
export const documentSelector = [
  ...[...patterns, ...movedUserFolder()].map((pattern) => ({ scheme: 'file', pattern })),
  ...ownLanguages.map((language) => ({ scheme: 'file', language })),
];

export function mayBeConfiguration(document: TextDocument): boolean {
  return languages.match(documentSelector, document) > 0;
}
