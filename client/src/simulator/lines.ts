import type { QuickPickItem } from 'vscode';
import { plainItem } from '../inert';
import type { AnswerLine } from '#protocol';

export type LineItem = QuickPickItem & { line: AnswerLine };

export function lineItem(line: AnswerLine): LineItem {
  const { label, description, detail } = plainItem(line);
  // What is typed is a call, not a filter.
  return { label: `$(${line.icon}) ${label}`, description, detail, alwaysShow: true, line };
}
