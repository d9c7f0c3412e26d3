import { commands, Disposable, TabInputTextDiff, Uri, window, workspace } from 'vscode';
import { carryOut } from '../changes/dialogue';
import { withoutLinks } from '../inert';
import type { Server } from '../server';
import type { StartFolder } from '../views/start-folder';
import { tidyRequest, type TidyPlan } from '#protocol';

const scheme = 'claude-config-tidy';

/** "Tidy Permissions": shows the file with and without the rules that change no decision, and then asks. */
export function tidyPermissions(server: Server, folder: StartFolder): Disposable {
  const texts = new Map<string, string>();
  let previews = 0;

  function virtualFile(text: string): Uri {
    const query = String(++previews);
    texts.set(query, text);
    return Uri.from({ scheme, path: '/preview.json', query });
  }

  async function isApproved({ label, description, before, after }: TidyPlan): Promise<boolean> {
    const [left, right] = [virtualFile(before), virtualFile(after)];
    await commands.executeCommand('vscode.diff', left, right, `${label} (tidied)`);
    const question = `Remove ${description} from ${label}? That changes no decision, for anyone who uses the file.`;
    const answer = await window.showInformationMessage(withoutLinks(question), 'Remove', 'Cancel');
    const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
    await window.tabGroups.close(
      tabs.filter(({ input }) => input instanceof TabInputTextDiff && input.modified.toString() === right.toString()),
    );
    for (const { query } of [left, right]) texts.delete(query);
    return answer === 'Remove';
  }

  return Disposable.from(
    workspace.registerTextDocumentContentProvider(scheme, {
      provideTextDocumentContent: ({ query }) => texts.get(query),
    }),
    commands.registerCommand('claudeConfig.tidyPermissions', async () => {
      if (!folder.current) return;
      const plans = await server.request(tidyRequest, { directory: folder.current.uri.toString() });
      if (plans.length === 0) return void window.showInformationMessage('There is no rule that can safely go.');
      const plan = plans.length > 1 ? await window.showQuickPick(plans, { title: 'Tidy Permissions' }) : plans[0];
      if (plan && (await isApproved(plan)))
        await carryOut([plan.edit], `Removed ${plan.description} from ${plan.label}.`);
    }),
  );
}
