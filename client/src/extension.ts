import { commands, window, type ExtensionContext } from 'vscode';
import { changeCommands } from './commands/changes';
import { effectiveSettings } from './commands/effective-settings';
import { openProjectSettings } from './commands/open-project-settings';
import { pickStartFolder } from './commands/pick-start-folder';
import { adoptDocuments } from './languages/adopt';
import { formatJson } from './languages/format-json';
import { startWhenNeeded } from './late-start';
import { Server } from './server';
import { decorateRows } from './views/decorations';
import { RowView } from './views/row-view';
import { StartFolder } from './views/start-folder';
import { VIEW_IDS, type ViewId } from '#protocol';

/** What `activate` returns. The editor has no API that reads a tree, so its tests read the views here. */
export interface Api {
  views: Record<ViewId, RowView>;
}

let server: Server | undefined;

export function activate(context: ExtensionContext): Api {
  const log = window.createOutputChannel('Claude Config', { log: true });
  server = new Server(context.asAbsolutePath('dist/server.js'), log);
  const folder = new StartFolder();
  const views = createViews(server, folder);

  context.subscriptions.push(
    log,
    server,
    folder,
    ...Object.values(views),
    decorateRows(),
    formatJson(),
    adoptDocuments(server),
    startWhenNeeded(server),
    changeCommands(server, folder),
    effectiveSettings(server, folder),
    commands.registerCommand('claudeConfig.openProjectSettings', () => openProjectSettings(folder)),
    commands.registerCommand('claudeConfig.pickStartFolder', () => pickStartFolder(folder)),
    commands.registerCommand('claudeConfig.restartServer', () => server?.restart()),
    commands.registerCommand('claudeConfig.showLog', () => log.show()),
  );
  return { views };
}

const createViews = (source: Server, folder: StartFolder) =>
  Object.fromEntries(VIEW_IDS.map((id) => [id, new RowView(id, source, folder)])) as Api['views'];

export async function deactivate(): Promise<void> {
  await server?.stop();
}
