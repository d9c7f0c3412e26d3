import { Range } from 'vscode';
import type { Range as PlainRange } from '#protocol';

export const toRange = ({ start, end }: PlainRange): Range =>
  new Range(start.line, start.character, end.line, end.character);
