import { Uri, window, workspace, type QuickPickItem } from 'vscode';
import type { StartFolder } from '../views/start-folder';

interface Option extends QuickPickItem {
  choose(): void | Promise<void>;
}

/** What Claude Code loads depends on where it starts, so the views can describe any folder. */
export async function pickStartFolder(folder: StartFolder): Promise<void> {
  const pinning = (label: string, uri: Uri): Option => ({
    label,
    description: uri.fsPath,
    choose: () => folder.pin(uri),
  });
  const active = window.activeTextEditor?.document.uri;
  const options: Option[] = [
    { label: 'Follow the active editor', description: 'its workspace folder', choose: () => folder.pin(undefined) },
    ...(workspace.workspaceFolders ?? []).map(({ name, uri }) => pinning(name, uri)),
    ...(active?.scheme === 'file' ? [pinning("The active file's folder", Uri.joinPath(active, '..'))] : []),
    { label: 'Another folder…', choose: () => browse(folder) },
  ];
  await (await window.showQuickPick(options, { title: 'Show the configuration for Claude Code started in' }))?.choose();
}

async function browse(folder: StartFolder): Promise<void> {
  const options = { canSelectFiles: false, canSelectFolders: true, defaultUri: folder.current?.uri };
  const [uri] = (await window.showOpenDialog(options)) ?? [];
  if (uri) folder.pin(uri);
}
