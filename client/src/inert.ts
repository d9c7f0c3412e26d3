/** A notification would turn `[text](command:…)` from a file into a link. */
export const inert = (text: string): string => text.replaceAll('](', ']\u200B(');
