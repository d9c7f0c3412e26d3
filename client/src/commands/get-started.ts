import { commands } from 'vscode';

/** Opens the walkthrough. */
export async function getStarted(extensionId: string): Promise<void> {
  // VS Code registers walkthroughs on their first use, too late for the page that is opening, which then shows its own.
  // Asking about a step that does not exist is such a use, and changes nothing.
  await commands.executeCommand('welcome.markStepIncomplete', `${extensionId}#none`).then(undefined, () => {});
  await commands.executeCommand('workbench.action.openWalkthrough', `${extensionId}#start`);
}
