import { window } from 'vscode';
import { withoutLinks } from '../inert';

/** Says what was changed, and offers to take it back where that can be done. */
export function announce(summary: string, undo?: () => Promise<unknown>): void {
  void window
    .showInformationMessage(withoutLinks(summary), ...(undo ? ['Undo'] : []))
    .then((chosen) => chosen && undo?.().catch(complain));
}

export function complain({ message }: Pick<Error, 'message'>): undefined {
  void window.showErrorMessage(withoutLinks(message));
}
