import { commands, Uri, workspace, WorkspaceEdit } from 'vscode';
import type { StartFolder } from '../views/start-folder';

const emptySettings = `${JSON.stringify({ permissions: { deny: [], ask: [], allow: [] } }, null, 2)}\n`;

/** Opens the project's shared settings, and creates them first if there are none. */
export async function openProjectSettings(folder: StartFolder): Promise<void> {
  if (!folder.current) return;
  const uri = Uri.joinPath(folder.current.uri, '.claude', 'settings.json');
  const edit = new WorkspaceEdit();
  edit.createFile(uri, { ignoreIfExists: true, contents: Buffer.from(emptySettings) });
  await workspace.applyEdit(edit);
  await commands.executeCommand('vscode.open', uri);
}
