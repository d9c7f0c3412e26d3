import { UNPRINTABLE } from '#core/text/wording';

export { printable } from '#core/text/wording';

export function inputLines(): AsyncIterable<string> {
  const { createInterface }: typeof import('node:readline') = require('node:readline');
  return createInterface({ input: process.stdin, crlfDelay: Infinity });
}

const WIDE =
  /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFE30-\uFE6F\uFF00-\uFF60\uFFE0-\uFFE6\u{20000}-\u{3FFFD}\p{Emoji_Presentation}]/u;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** How many columns of a terminal the text takes. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text) {
    if (!ZERO_WIDTH.test(character)) width += WIDE.test(character) ? 2 : 1;
  }
  return width;
}

/** Without the line feed, which in JSON is only ever layout. */
const UNPRINTABLE_IN_JSON = new RegExp(`(?!\\n)${UNPRINTABLE.source}`, UNPRINTABLE.flags);

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** What `JSON.stringify` leaves for a terminal to obey is escaped too. */
const toJson = (value: unknown, indent: number) =>
  `${JSON.stringify(value, undefined, indent).replaceAll(UNPRINTABLE_IN_JSON, escaped)}\n`;

export const jsonLine = (value: unknown): string => toJson(value, 0);

export const jsonDocument = (value: unknown): string => toJson(value, 2);
