import * as vscode from 'vscode';

/**
 * Answers the modal warnings that `action` brings up, which the editor refuses to show during tests: with the first
 * button if `agrees`. Returns the text of each.
 */
export async function answering(agrees: boolean, action: () => Thenable<unknown>): Promise<string[]> {
  const asked: string[] = [];
  const { showWarningMessage } = vscode.window;
  const answer = async (question: string, options?: vscode.MessageOptions, button?: string) => {
    asked.push([question, options?.detail].filter(Boolean).join('\n'));
    return agrees ? button : undefined;
  };
  Object.assign(vscode.window, { showWarningMessage: answer });
  try {
    await action();
  } finally {
    Object.assign(vscode.window, { showWarningMessage });
  }
  return asked;
}
