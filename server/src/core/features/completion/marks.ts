// Unicode sets these characters aside for a program's own use, so they pass every parser and clash with no text.

/** Stands at the cursor while half-typed text is parsed. */
export const CURSOR = '\uFDD0';

/** Stands on both sides of what is selected at a stop. */
const STOP = '\uFDD1';

/** A place where the cursor stops in inserted text, with `selected` selected. */
export const stop = (selected = ''): string => STOP + selected + STOP;

export const withoutStops = (text: string): string => text.replaceAll(STOP, '');

/** The text in LSP's snippet syntax; undefined when it has no stops. */
export function asSnippet(text: string): string | undefined {
  if (!text.includes(STOP)) return undefined;
  const pieces = text.replaceAll(/[$}\\]/g, '\\$&').split(STOP);
  let snippet = pieces[0] ?? '';
  for (let number = 1; number * 2 < pieces.length; number++) {
    const selected = pieces[number * 2 - 1];
    const blank = pieces.length === 3 ? '${0}' : `\${${number}}`;
    snippet += (selected ? `\${${number}:${selected}}` : blank) + pieces[number * 2];
  }
  return snippet;
}
