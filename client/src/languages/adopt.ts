import { Disposable, languages, workspace, type TextDocument } from 'vscode';
import type { Server } from '../server';
import { languageRequest } from '#protocol';

/** What VS Code makes of Claude Code's files on its own. */
const stockLanguages = ['markdown', 'skill', 'chatagent', 'instructions', 'json', 'jsonc'];

/**
 * Gives our languages to the files that no pattern in the manifest can single out: those of a plugin or of a moved
 * user folder. VS Code's own checks follow the language, so this is what ends their false warnings there.
 */
export function adoptDocuments(server: Server): Disposable {
  // A change of language reopens the same document. One that has had another language keeps the user's choice.
  const settled = new WeakSet<TextDocument>();

  async function adopt(document: TextDocument): Promise<void> {
    if (!stockLanguages.includes(document.languageId)) settled.add(document);
    if (settled.has(document) || document.uri.scheme !== 'file' || !server.started) return;
    // A failure is in the log, and the file keeps the language it has.
    const language = await server.request(languageRequest, { uri: document.uri.toString() }).catch(() => null);
    if (!language || settled.has(document) || document.isClosed) return;
    settled.add(document);
    await languages.setTextDocumentLanguage(document, language);
  }

  workspace.textDocuments.forEach(adopt);
  return Disposable.from(
    workspace.onDidOpenTextDocument(adopt),
    // A new manifest makes a plugin of files that are already open.
    server.onDidChange(() => workspace.textDocuments.forEach(adopt)),
  );
}
