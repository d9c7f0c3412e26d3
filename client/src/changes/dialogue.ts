import { window, type Uri } from 'vscode';
import { plainItem } from '../inert';
import type { Server } from '../server';
import { applyAndSave } from './apply';
import { announce, complain } from './outcome';
import { changeRequest, type ChangeReply, type FileEdit, type Wish } from '#protocol';

/** Asks what the wish leaves open, makes the change and offers to undo it. False when nothing was changed. */
export async function makeChange(server: Server, directory: Uri, wish: Wish): Promise<boolean> {
  const reply = await server.request(changeRequest, { directory: directory.toString(), wish });
  if (reply.kind === 'plan') return carryOut(reply.edits, reply.summary);
  const answer = await ask(reply);
  return answer !== undefined && makeChange(server, directory, { ...wish, ...answer });
}

async function ask(reply: Exclude<ChangeReply, { kind: 'plan' }>): Promise<Partial<Wish> | undefined> {
  switch (reply.kind) {
    case 'pick':
      return (await window.showQuickPick(reply.choices.map(plainItem), { title: reply.title, matchOnDetail: true }))
        ?.answer;
    case 'input': {
      const text = await window.showInputBox({ title: reply.title, prompt: reply.prompt, ignoreFocusOut: true });
      return text?.trim() ? { [reply.field]: text.trim() } : undefined;
    }
    case 'confirm': {
      const detail = reply.warnings.join('\n\n');
      const agreed = await window.showWarningMessage('Make this change?', { modal: true, detail }, 'Continue');
      return agreed && { accepted: reply.warnings };
    }
    case 'refusal':
      return complain({ message: `Nothing was changed. ${reply.message}` });
  }
}

export async function carryOut(edits: readonly FileEdit[], summary: string): Promise<boolean> {
  const inverse = await applyAndSave(edits).catch(complain);
  if (inverse) announce(summary, () => applyAndSave(inverse));
  return inverse !== undefined;
}
