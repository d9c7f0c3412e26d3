import type { StringSite } from '../shape/site';
import { editString, sourceSpan } from '../syntax/strings';
import { span, type Span, type TextEdit } from '../text/span';
import type { ConfigDocument } from './document';

/** A part of a string in a file's data. */
export interface Excerpt {
  readonly site: StringSite;
  /** Where it stands in the file. */
  readonly span: Span;
  /** Replaces it, escaped as the string needs. */
  edit(replacement: string): TextEdit;
}

/** `part` is a span of the string's value. */
export const excerpt = (
  { text }: ConfigDocument,
  site: StringSite,
  part: Span = span(0, site.node.value.length),
): Excerpt => ({
  site,
  span: sourceSpan(text, site.node, part),
  edit: (replacement) => editString(text, site.node, part, replacement),
});
