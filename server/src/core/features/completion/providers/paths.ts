import type { Entry } from '../../../text/host';
import { dirname, expandHome, resolve } from '../../../text/paths';
import { span } from '../../../text/span';
import { configurationOf, type Point } from '../../vocabulary/term';
import { part, wordAt, type Suggestion, type Typed } from '../suggestion';
import type { Provider } from './provider';

interface PathSyntax {
  /** Where the path starts in the typed text. */
  readonly from: number;
  /** The folder that it starts from, unless it is absolute. */
  readonly base: string;
  readonly accepts?: (entry: Entry) => boolean;
  /** The characters that need a backslash in a name. */
  readonly special?: RegExp;
  /** Goes in front of a first name. */
  readonly lead?: string;
  /** Goes after the name of a file. */
  readonly ending?: string;
}

/** The name at the cursor, in a path that starts at `from`. */
export function segmentAt(typed: Typed, from: number) {
  const start = Math.max(from, typed.text.slice(0, typed.cursor).lastIndexOf('/') + 1);
  return span(start, wordAt(typed, /[\s/"'`,()]/).end);
}

/** What lies in the folder that has been typed so far: folders first, and names with a dot in front last. */
export function pathSuggestions({ workspace: { host } }: Point, typed: Typed, syntax: PathSyntax): Suggestion[] {
  const { from, base, accepts = () => true, special, lead = '', ending = '' } = syntax;
  const segment = segmentAt(typed, from);
  const written = typed.text.slice(from, segment.start);
  const folder = resolve(base, expandHome(special ? written.replaceAll(/\\(.)/g, '$1') : written, host.places.home));
  const rank = ({ name, kind }: Entry) => Number(kind !== 'directory') + (name.startsWith('.') ? 2 : 0);
  return host
    .list(folder)
    .filter((entry) => entry.name !== '.git' && accepts(entry))
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ name, kind }) => {
      const text = (written ? '' : lead) + (special ? name.replaceAll(special, '\\$&') : name);
      if (kind !== 'directory') return part({ name: text, kind: 'file' }, segment, text + ending);
      const withSlash = span(segment.start, segment.end + Number(typed.text[segment.end] === '/'));
      return part({ name: `${text}/`, kind: 'folder' }, withSlash, `${text}/`, true);
    });
}

export const directory: Provider = (point, slot) =>
  pathSuggestions(point, slot, {
    from: 0,
    base: configurationOf(point).cwd,
    accepts: ({ kind }) => kind === 'directory',
  });

export const componentPath: Provider = (point, slot) =>
  pathSuggestions(point, slot, { from: 0, base: point.document.place.root, lead: './' });

export const GLOB_CHARACTERS = /[*?[\]]/g;

export const pathGlobs: Provider = (point, slot) =>
  pathSuggestions(point, slot, {
    from: wordAt(slot, /[\s,]/).start,
    base: configurationOf(point).cwd,
    special: GLOB_CHARACTERS,
  });

/** The files that a memory file can import, from the `@` at `at`. */
export const importSuggestions = (point: Point, typed: Typed, at: number): Suggestion[] =>
  pathSuggestions(point, typed, { from: at + 1, base: dirname(point.document.file), special: / /g });
