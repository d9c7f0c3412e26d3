// Unicode sets these characters aside for a program's own use, so they pass every parser and clash with no text.

/** Stands at the cursor while half-typed text is parsed. */
export const CURSOR = '\uFDD0';

const [OPEN, CLOSE] = ['\uFDD1', '\uFDD2'];
const STOP = new RegExp(`${OPEN}(.*?)${CLOSE}`, 'g');

/** A place where the cursor stops in inserted text, with `selected` selected. */
export const stop = (selected = ''): string => OPEN + selected + CLOSE;

export const withoutStops = (text: string): string => text.replaceAll(STOP, '$1');

/** The text in LSP's snippet syntax; undefined when it has no stops. */
export function asSnippet(text: string): string | undefined {
  const count = text.split(OPEN).length - 1;
  if (count === 0) return undefined;
  let index = 0;
  return text.replaceAll(/[$}\\]/g, '\\$&').replaceAll(STOP, (_, selected: string) => {
    if (selected) return `\${${++index}:${selected}}`;
    return count === 1 ? '${0}' : `\${${++index}}`;
  });
}
