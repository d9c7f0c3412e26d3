import type { ConfigDocument } from '../../documents/document';
import { frontmatterStart } from '../../syntax/frontmatter';
import { lineAround } from '../../text/lines';
import { span, touches } from '../../text/span';
import { documentAt } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';
import type { Point } from '../vocabulary/term';
import type { Format } from './formats/format';
import { json } from './formats/json';
import { yaml } from './formats/yaml';
import { proseSuggestions } from './prose';
import { shortlist } from './shortlist';
import { suggestionsFor } from './suggest';
import { inProse, inSlot, type Completion } from './write';

/**
 * What may be written at `offset`, the likeliest first.
 * `unasked` says that a typed character brought the list up, which it should not where Enter is likely to come next.
 */
export function complete(workspace: Workspace, file: string, offset: number, unasked = false): Completion[] {
  const document = documentAt(workspace, file);
  if (!document || document.refusal) return [];
  const point = { workspace, document, offset };
  const format = formatAt(document, offset);
  const inData = format && completeData(point, format, unasked);
  if (inData) return inData.toSorted((a, b) => Number(a.deprecated) - Number(b.deprecated));
  if (!document.hasBody || offset < document.body.start) return [];
  const { start } = lineAround(document.text, offset);
  return proseSuggestions(point).flatMap((suggestion) => inProse(suggestion, start) ?? []);
}

function formatAt({ facts, frontmatter, text }: ConfigDocument, offset: number): Format | undefined {
  if (facts.format === 'yaml') return yaml;
  if (facts.format !== 'frontmatter') return facts.format === 'json' ? json : undefined;
  if (frontmatter) return touches(span(frontmatter.start, frontmatter.end - 1), offset) ? yaml : undefined;
  // The closing fence may not be typed yet.
  return offset >= (frontmatterStart(text) ?? Infinity) ? yaml : undefined;
}

function completeData(point: Point, format: Format, unasked: boolean): Completion[] | undefined {
  const { document, offset } = point;
  const slot = format.slotAt(document, offset);
  if (!slot) return undefined;
  const isBlank = slot.token.start === slot.token.end;
  if (unasked && isBlank && !/[:-] $/.test(document.text.slice(offset - 2, offset))) return [];
  const writer = format.writerFor(slot, document.text);
  return shortlist(suggestionsFor(point, slot, writer), slot)
    .map((each) => inSlot(each, slot, writer, document.text))
    .filter((each) => each !== undefined);
}
