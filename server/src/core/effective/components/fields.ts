import type { ConfigDocument } from '../../documents/document';
import { descendants, entrySpan, isKept, isString, keptAt, writtenAt } from '../../shape/site';
import { span } from '../../text/span';
import { code, listed } from '../../text/wording';
import type { Fate, Origin } from '../entry';
import { valueAt } from '../written';

/** Something that a whole file defines. */
export interface Defined extends Origin {
  readonly document: ConfigDocument;
}

export function defined(document: ConfigDocument): Defined {
  const name = writtenAt(document.root, 'name');
  return { scope: document.place.scope, file: document.file, span: name ? entrySpan(name) : span(0), document };
}

/** A field as text, which Claude Code also makes of a number or a boolean. Undefined when it is blank. */
export function fieldText({ data }: ConfigDocument, key: string): string | undefined {
  return String(valueAt(data, key) ?? '') || undefined;
}

/** The fate of a rule or a skill whose `paths` leave out some file. */
export function awaitsPaths({ data }: ConfigDocument): Fate | undefined {
  const paths = keptAt(data, 'paths');
  const globs = (paths ? descendants(paths) : [])
    .filter(isString)
    .filter(isKept)
    .map(({ node }) => node.value);
  const narrows = (glob: string) => glob.split(/[,{}]/).some((part) => !/^(?:\*\*)?(?:\/\*\*)?$/.test(part.trim()));
  return globs.some(narrows)
    ? { status: 'conditional', reason: `waits for a file that matches ${listed(globs.map(code), 'or')}` }
    : undefined;
}
