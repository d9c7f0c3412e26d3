// Unicode sets these characters aside for a program's own use, so they pass every parser and clash with no text.

/** Stands at the cursor while half-typed text is parsed. */
export const CURSOR = '\uFDD0';

const [OPEN, CLOSE] = ['\uFDD1', '\uFDD2'];
const STOP = new RegExp(`${OPEN}(.*?)${CLOSE}`, 'g');

/** A place where the cursor stops in inserted text, with `selected` selected. */
export const stop = (selected = ''): string => OPEN + selected + CLOSE;

export const withoutStops = (text: string): string => (text.includes(OPEN) ? text.replaceAll(STOP, '$1') : text);

/** The text in LSP's snippet syntax; undefined when it has no stops. */
export function asSnippet(text: string): string | undefined {
  if (!text.includes(OPEN)) return undefined;
  const isSingle = text.indexOf(OPEN) === text.lastIndexOf(OPEN);
  let index = 0;
  return text.replaceAll(/[$}\\]/g, '\\$&').replaceAll(STOP, (_, selected: string) => {
    if (selected) return `\${${++index}:${selected}}`;
    return isSingle ? '${0}' : `\${${++index}}`;
  });
}
