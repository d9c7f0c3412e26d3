import { TextDocuments, TextDocumentSyncKind } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Change, Feature } from './session';
import { toPath } from './uris';

/** Lets the text of open editors stand in for their files. */
export const synchronization: Feature = (session) => {
  const { workspace, openFiles } = session;
  const documents = new TextDocuments(TextDocument);

  documents.onDidChangeContent(({ document }) => {
    const file = toPath(document.uri);
    if (file === undefined) return;
    const change: Change = openFiles.has(file) ? 'edited' : 'opened';
    openFiles.set(file, document.uri);
    workspace.setBuffer(file, document.getText());
    session.announce(change, file);
  });

  documents.onDidClose(({ document }) => {
    const file = toPath(document.uri);
    if (file === undefined) return;
    openFiles.delete(file);
    workspace.setBuffer(file, undefined);
    // The report of its last save may still be on the way.
    workspace.invalidate(file);
    session.announce('closed', file);
  });

  documents.listen(session.connection);
  return { textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental } };
};
