import { Disposable, Uri, workspace, type TextDocument, type WorkspaceFolder } from 'vscode';
import { mayBeConfiguration } from './selector';
import type { Server } from './server';

const signsOfConfiguration = ['.claude', '.claude-plugin', '.mcp.json', 'CLAUDE.md'];

/** Any Markdown or JSON file activates the extension; the server's process waits for a sign of Claude Code. */
export function startWhenNeeded(server: Server): Disposable {
  const checkDocument = (document: TextDocument) => {
    if (mayBeConfiguration(document)) server.start();
  };
  const checkFolder = async (folder: WorkspaceFolder) => {
    const signs = await Promise.allSettled(
      signsOfConfiguration.map((name) => workspace.fs.stat(Uri.joinPath(folder.uri, name))),
    );
    if (signs.some((sign) => sign.status === 'fulfilled')) server.start();
  };

  workspace.textDocuments.forEach(checkDocument);
  workspace.workspaceFolders?.forEach(checkFolder);
  return Disposable.from(
    workspace.onDidOpenTextDocument(checkDocument),
    workspace.onDidChangeWorkspaceFolders(({ added }) => added.forEach(checkFolder)),
  );
}
