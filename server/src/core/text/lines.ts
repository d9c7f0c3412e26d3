import { span, type Span } from './span';

/** Zero-based, in UTF-16 units, as in LSP. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

/** Where a text starts for its readers: after its BOM, if it has one. */
export const afterBom = (text: string): number => (text.startsWith('\uFEFF') ? 1 : 0);

const LINE_END = /[\r\n]/g;
const LINE_BREAK = /\r\n?|\n/g;

/** Converts between offsets and positions in one text. */
export class Lines {
  readonly #starts: number[];
  #isRead = false;

  /** An editor hides the BOM of a file that it opens, so columns leave it out unless the editor itself sent it. */
  constructor(
    readonly text: string,
    countsBom = false,
  ) {
    this.#starts = [countsBom ? 0 : afterBom(text)];
  }

  /** Reads only as far as is asked for, since most findings lie in the first lines. */
  #readUntil(isFarEnough: () => boolean): void {
    while (!this.#isRead && !isFarEnough()) {
      LINE_BREAK.lastIndex = this.#starts.at(-1) ?? 0;
      if (LINE_BREAK.test(this.text)) this.#starts.push(LINE_BREAK.lastIndex);
      else this.#isRead = true;
    }
  }

  positionAt(offset: number): Position {
    this.#readUntil(() => (this.#starts.at(-1) ?? 0) > offset);
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#startOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low, character: Math.max(0, offset - this.#startOf(low)) };
  }

  offsetAt({ line, character }: Position): number {
    const { start, end } = this.spanOf(line);
    return Math.min(start + character, end);
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  /** The line without its line break. */
  spanOf(line: number): Span {
    const start = this.#startOf(line);
    const next = this.#starts[line + 1];
    return span(start, next === undefined ? this.text.length : next - (this.text.endsWith('\r\n', next) ? 2 : 1));
  }

  #startOf(line: number): number {
    this.#readUntil(() => line < this.#starts.length);
    return this.#starts[line] ?? this.text.length;
  }
}

/** The line that holds `offset`, without its line break. */
export function lineAround(text: string, offset: number): Span {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  LINE_END.lastIndex = offset;
  const end = LINE_END.exec(text)?.index ?? Math.max(offset, text.length);
  return span(start, end);
}

export const lineBreakOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

/** For parsers that take a lone CR for no line break. Offsets stay as they are. */
export const withoutLoneCr = (text: string): string => text.replaceAll(/\r(?!\n)/g, '\n');

/** The white space that starts the line which holds `offset`. */
export const indentationAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineAround(text, offset).start, offset))?.[0] ?? '';
