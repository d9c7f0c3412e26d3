import { commands, Disposable, EventEmitter, Uri, window, workspace } from 'vscode';
import type { Server } from '../server';
import type { StartFolder } from '../views/start-folder';
import { effectiveSettingsRequest } from '#protocol';

const scheme = 'claude-config-effective';

/** The merged settings of a folder as a read-only document, which follows the files. */
export function effectiveSettings(server: Server, folder: StartFolder): Disposable {
  const changed = new EventEmitter<Uri>();
  return Disposable.from(
    changed,
    workspace.registerTextDocumentContentProvider(scheme, {
      onDidChange: changed.event,
      provideTextDocumentContent: ({ query }) => server.request(effectiveSettingsRequest, { directory: query }),
    }),
    server.onDidChange(() => {
      for (const { uri } of workspace.textDocuments) if (uri.scheme === scheme) changed.fire(uri);
    }),
    commands.registerCommand('claudeConfig.showEffectiveSettings', async () => {
      if (!folder.current) return;
      const { name, uri } = folder.current;
      const path = `/Effective settings of ${name}.json`;
      await window.showTextDocument(Uri.from({ scheme, path, query: uri.toString() }));
    }),
  );
}
