// How the features put text together for people.
import type { Configuration } from '../effective/configuration';
import { shorten } from '../text/paths';
import { maskSecrets } from '../text/secrets';
import type { Location } from '../text/span';
import { clipped, code } from '../text/wording';

const CODE_SPAN = /(`+) ?(.*?) ?\1/g;

/** A clause of Markdown without the backticks of its code spans. */
export const plain = (markdown: string): string => markdown.replaceAll(CODE_SPAN, '$2');

/** The same, with quotes around what was code, for a sentence that would otherwise run into a command. */
export const quoted = (markdown: string): string => markdown.replaceAll(CODE_SPAN, '“$2”');

export const dotted = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

export const shortPath = ({ cwd, workspace }: Configuration, path: string): string =>
  shorten(path, cwd, workspace.host.places.home);

export function whereabouts(configuration: Configuration, { file, span }: Location): string {
  const { line } = configuration.workspace.lines(file).positionAt(span.start);
  return `${code(shortPath(configuration, file))}, line ${line + 1}`;
}

export const paragraphs = (...texts: readonly (string | false | undefined)[]): string =>
  texts.filter(Boolean).join('\n\n');

const MAX_LINE = 200;

/** Masks before it cuts, since half a secret is no longer recognized. */
export const oneLine = (text: string, limit = MAX_LINE): string =>
  clipped(maskSecrets(text).replaceAll(/\s+/g, ' ').trim(), limit);
