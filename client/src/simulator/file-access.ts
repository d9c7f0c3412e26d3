import { commands, window, workspace, type Disposable, type Uri } from 'vscode';
import { jumpTo } from '../locations';
import type { Server } from '../server';
import type { StartFolder } from '../views/start-folder';
import type { CallTester } from './call-tester';
import { lineItem } from './lines';
import { fileAccessRequest } from '#protocol';

/** Says whether Claude may read and edit a file: the one that a menu passes, or else the active one. */
export const fileAccess = (server: Server, folder: StartFolder, tester: CallTester): Disposable =>
  commands.registerCommand('claudeConfig.explainFileAccess', async (given?: Uri) => {
    const uri = given ?? window.activeTextEditor?.document.uri;
    const directory = uri && folder.holding(uri);
    if (uri?.scheme !== 'file' || !directory)
      return void window.showInformationMessage('Open a file on the disk first.');
    const lines = await server.request(fileAccessRequest, { directory: directory.toString(), uri: uri.toString() });
    const chosen = await window.showQuickPick(lines.map(lineItem), {
      title: `What Claude may do with ${workspace.asRelativePath(uri)}`,
      placeHolder: 'Pick a line to see its rule, or to add one',
    });
    if (chosen?.line.location) await jumpTo(chosen.line.location);
    else if (chosen?.line.call) tester.show(chosen.line.call);
  });
