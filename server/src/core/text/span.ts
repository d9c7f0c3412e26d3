/** A range of UTF-16 offsets into a text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Location {
  readonly file: string;
  readonly span: Span;
}

export interface TextEdit {
  readonly span: Span;
  readonly text: string;
}

export const span = (start: number, end: number = start): Span => ({ start, end });

/** Whether a cursor at `offset` is inside the span or at either end of it. */
export const touches = ({ start, end }: Span, offset: number): boolean => start <= offset && offset <= end;

export const slice = (text: string, { start, end }: Span): string => text.slice(start, end);

/** Applies edits that do not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  if (edits.length === 0) return text;
  let result = '';
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.span.start - b.span.start)) {
    result += text.slice(copied, edit.span.start) + edit.text;
    copied = edit.span.end;
  }
  return result + text.slice(copied);
}

/** The one edit that turns `before` into `after` and touches the least. */
export function editBetween(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // An editor cannot point between the halves of a CRLF or of a surrogate pair.
  if (/[\r\uD800-\uDBFF]/.test(before[head - 1] ?? '')) head--;
  if (tail > 0 && /[\r\uD800-\uDBFF]/.test(before.at(-1 - tail) ?? '')) tail--;
  return { span: span(head, before.length - tail), text: after.slice(head, after.length - tail) };
}
