import { commands, Range, Uri, type Command, type TextDocumentShowOptions } from 'vscode';
import type { Location, Range as PlainRange } from '#protocol';

export const toRange = ({ start, end }: PlainRange): Range =>
  new Range(start.line, start.character, end.line, end.character);

export const openCommand = ({ uri, range }: Location, options?: TextDocumentShowOptions) =>
  ({
    title: 'Open',
    command: 'vscode.open',
    arguments: [Uri.parse(uri), { ...options, selection: toRange(range) }],
  }) satisfies Command;

export async function jumpTo(location: Location, options?: TextDocumentShowOptions): Promise<void> {
  const open = openCommand(location, options);
  await commands.executeCommand(open.command, ...open.arguments);
}
