import { maskSecrets } from './secrets';

const MAX_QUOTED = 100;

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')}…` : text;

/** Text from a file as a Markdown code span, which no character in it can leave. Secrets are masked. */
export function code(text: string): string {
  const masked = maskSecrets(text).replaceAll(/\s+/g, (run) => (/[\r\n]/.test(run) ? ' ' : run));
  const shown = clipped(masked, MAX_QUOTED);
  if (!shown.includes('`')) return `\`${shown || ' '}\``;
  const fence = '`'.repeat(Math.max(...[...shown.matchAll(/`+/g)].map(([run]) => run.length)) + 1);
  return `${fence} ${shown} ${fence}`;
}

/** Text from a file as Markdown that shows it as it is. Secrets are masked. */
export const escapeMarkdown = (text: string): string => maskSecrets(text).replaceAll(/[!-/:-@[-`{-~]/g, '\\$&');

export const listed = (items: readonly string[], conjunction: 'and' | 'or' = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const firstSentence = (text: string): string => /^.*?\.(?= [A-Z`]|$)/s.exec(text)?.[0] ?? text;

export const UNPRINTABLE = /[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu;

/** Text from a file, with nothing left in it that a terminal would obey or that would reorder the line. */
export const printable = (text: string): string => text.replaceAll(UNPRINTABLE, '\uFFFD');
