import { languages, RelativePattern, type TextDocument } from 'vscode';
import type { LanguageId } from '#protocol';

const ownLanguages: LanguageId[] = ['claude-skill', 'claude-markdown', 'claude-json'];

const patterns = [
  '**/.claude/**/*.{md,json,yaml}',
  '**/.claude-plugin/**/*.{md,json}',
  '**/{CLAUDE,CLAUDE.local,AGENTS}.md',
  '**/{.claude,.claude-config,.mcp,mcp,.lsp,managed-settings,managed-mcp}.json',
  '**/managed-settings.d/*.json',
  // A plugin can lie anywhere.
  '**/SKILL.md',
  '**/{skills,agents,commands,output-styles}/**/*.md',
  '**/hooks/*.json',
];

/**
 * The documents that may be Claude Code's; the server knows which of them are.
 * Paths come first, because users and other extensions give these files all sorts of languages.
 */
export const documentSelector = [
  ...patterns.map((pattern) => ({ scheme: 'file', pattern })),
  ...ownLanguages.map((language) => ({ scheme: 'file', language })),
];

export function mayBeConfiguration(document: TextDocument): boolean {
  // This gives the user folder any name. Its files enter the selector when the server has named their language.
  const moved = process.env.CLAUDE_CONFIG_DIR;
  const inMoved = moved ? [{ scheme: 'file', pattern: new RelativePattern(moved, '**/*.{md,json}') }] : [];
  return languages.match([...documentSelector, ...inMoved], document) > 0;
}
