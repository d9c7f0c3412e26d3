import { commands, window, type ExtensionContext } from 'vscode';
import { changeCommands } from './commands/changes';
import { effectiveSettings } from './commands/effective-settings';
import { getStarted } from './commands/get-started';
import { openProjectSettings } from './commands/open-project-settings';
import { pickStartFolder } from './commands/pick-start-folder';
import { scaffoldCommands } from './commands/scaffold';
import { registerJobs } from './jobs/register';
import { adoptDocuments } from './languages/adopt';
import { formatJson } from './languages/format-json';
import { startWhenNeeded } from './late-start';
import { Server } from './server';
import { CallTester } from './simulator/call-tester';
import { fileAccess } from './simulator/file-access';
import { ReadBadges } from './simulator/read-badges';
import { tidyPermissions } from './simulator/tidy';
import { Status } from './status';
import { decorateRows } from './views/decorations';
import { RowView } from './views/row-view';
import { StartFolder } from './views/start-folder';
import { VIEW_IDS, type ViewId } from '#protocol';

/** What `activate` returns. The editor has no API that reads a tree, a list, a badge or the status bar, so its tests read them here. */
export interface Api {
  views: Record<ViewId, RowView>;
  status: Status;
  server: Pick<Server, 'processId' | 'onDidGoDown'>;
  tester: CallTester;
  badges: ReadBadges;
}

let server: Server | undefined;

export function activate(context: ExtensionContext): Api {
  const log = window.createOutputChannel('Claude Config', { log: true });
  server = new Server(context.asAbsolutePath('dist/server.js'), log);
  const folder = new StartFolder();
  const views = createViews(server, folder);
  const status = new Status(server, folder);
  const tester = new CallTester(server, folder);
  const badges = new ReadBadges(server, folder);

  context.subscriptions.push(
    log,
    server,
    folder,
    ...Object.values(views),
    tester,
    badges,
    fileAccess(server, folder, tester),
    tidyPermissions(server, folder),
    status,
    decorateRows(),
    formatJson(),
    adoptDocuments(server),
    startWhenNeeded(server),
    changeCommands(server, folder),
    scaffoldCommands(server, folder),
    effectiveSettings(server, folder),
    registerJobs(server, folder),
    commands.registerCommand('claudeConfig.openProjectSettings', () => openProjectSettings(folder)),
    commands.registerCommand('claudeConfig.pickStartFolder', () => pickStartFolder(folder)),
    commands.registerCommand('claudeConfig.restartServer', () => server?.restart()),
    commands.registerCommand('claudeConfig.getStarted', () => getStarted(context.extension.id)),
    commands.registerCommand('claudeConfig.showLog', () => log.show()),
  );
  return { views, tester, badges, status, server };
}

const createViews = (source: Server, folder: StartFolder) =>
  Object.fromEntries(VIEW_IDS.map((id) => [id, new RowView(id, source, folder)])) as Api['views'];

export async function deactivate(): Promise<void> {
  await server?.stop();
}
