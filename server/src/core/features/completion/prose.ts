import type { ConfigDocument } from '../../documents/document';
import { importsIn } from '../../syntax/markdown';
import { lineAround } from '../../text/lines';
import { slice, span } from '../../text/span';
import { takesImports, usageAt } from '../vocabulary/substitutions';
import type { Point } from '../vocabulary/term';
import { importSuggestions } from './providers/paths';
import { substitutionSuggestions } from './providers/substitutions';
import type { Suggestion } from './suggestion';

/** In the Markdown of a file, only a `$` or an `@` starts something to complete. Spans count from the line's start. */
export function proseSuggestions(point: Point): Suggestion[] {
  const { document, offset } = point;
  const line = lineAround(document.text, offset);
  const typed = { text: slice(document.text, line), cursor: offset - line.start };
  if (!takesImports(document)) return substitutionSuggestions(point, typed, usageAt(document));
  const at = /(?<!\S)@(?:\\ |\S)*$/.exec(typed.text.slice(0, typed.cursor))?.index;
  return at !== undefined && startsImport(document, line.start + at) ? importSuggestions(point, typed, at) : [];
}

/** Whether a path after the `@` at `offset` would be imported: in code and in comments it is not. */
function startsImport({ text, body }: ConfigDocument, offset: number): boolean {
  const withPath = `${text.slice(0, offset + 1)}a${text.slice(offset + 1)}`;
  return importsIn(withPath, span(body.start, withPath.length)).some((found) => found.span.start === offset);
}
