import { TextDocuments, TextDocumentSyncKind } from './library';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { textOf } from '#core/text/host';
import { isWithin } from '#core/text/paths';
import { withoutBom } from './file-edits';
import type { Change, Feature } from './session';
import { toPath } from './uris';

/** Lets the text of open editors stand in for their files. */
export const synchronization: Feature = (session) => {
  const { workspace, openFiles } = session;
  const documents = new TextDocuments(TextDocument);

  /** What the disk held for each open file when we last looked. */
  const saved = new Map<string, string | undefined>();

  documents.onDidChangeContent(({ document }) => {
    const file = toPath(document.uri);
    if (file === undefined) return;
    const change: Change = openFiles.has(file) ? 'edited' : 'opened';
    if (change === 'opened') saved.set(file, textOf(session.watcher.host, file));
    openFiles.set(file, document.uri);
    workspace.setBuffer(file, document.getText());
    session.announce(change, file);
  });

  documents.onDidClose(({ document }) => {
    const file = toPath(document.uri);
    if (file === undefined) return;
    openFiles.delete(file);
    saved.delete(file);
    workspace.setBuffer(file, undefined);
    // The report of its last save may still be on the way.
    workspace.invalidate(file);
    session.announce('closed', file);
  });

  // An editor keeps a document open long after its tab is closed, without reloading it. Unedited, it gives way to the disk.
  session.onChange((change, path) => {
    for (const [file, before] of change === 'disk' ? saved : []) {
      if (!isWithin(path, file)) continue;
      const now = textOf(session.watcher.host, file);
      saved.set(file, now);
      const isUnedited = before !== undefined && withoutBom(textOf(workspace.host, file) ?? '') === withoutBom(before);
      if (now !== before && isUnedited) workspace.setBuffer(file, undefined);
    }
  });

  documents.listen(session.connection);
  return { textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental } };
};
