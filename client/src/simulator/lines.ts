import { commands, Uri, type QuickPickItem } from 'vscode';
import { toRange } from '../ranges';
import type { AnswerLine, Location } from '#protocol';

export type LineItem = QuickPickItem & { line: AnswerLine };

/** A list would draw the `$(ls)` in a command as an icon. */
export const withoutIcons = (text: string): string => text.replaceAll('$(', '$\u200B(');

export const lineItem = (line: AnswerLine): LineItem => ({
  label: `$(${line.icon}) ${withoutIcons(line.label)}`,
  description: line.description && withoutIcons(line.description),
  detail: line.detail && withoutIcons(line.detail),
  // What is typed is a call, not a filter.
  alwaysShow: true,
  line,
});

export async function jumpTo({ uri, range }: Location): Promise<void> {
  await commands.executeCommand('vscode.open', Uri.parse(uri), { selection: toRange(range) });
}
