import { Disposable, languages, workspace, type TextDocument } from 'vscode';
import type { Server } from '../server';

/** What VS Code makes of Claude Code's files on its own. */
const stockLanguages = ['markdown', 'skill', 'chatagent', 'instructions', 'json', 'jsonc'];

/**
 * Gives our languages to the files that no pattern in the manifest can single out: those of a plugin or of a moved
 * user folder. VS Code's own checks follow the language, so this is what ends their false warnings there.
 */
export function adoptDocuments(server: Server): Disposable {
  // Changing the language reopens the same document; asking once lets the user change it back.
  const asked = new WeakSet<TextDocument>();

  async function adopt(document: TextDocument): Promise<void> {
    if (asked.has(document) || document.uri.scheme !== 'file') return;
    const isStock = stockLanguages.includes(document.languageId);
    if (isStock && !server.started) return;
    asked.add(document);
    if (!isStock) return;
    // The failure is in the log, and the file keeps the language it has.
    const language = await server.language(document.uri).catch(() => null);
    if (language && !document.isClosed) await languages.setTextDocumentLanguage(document, language);
  }

  return Disposable.from(
    workspace.onDidOpenTextDocument(adopt),
    server.onDidChange(() => workspace.textDocuments.forEach(adopt)),
  );
}
