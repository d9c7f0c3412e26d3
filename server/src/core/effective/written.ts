import type { ConfigDocument } from '../documents/document';
import { withholder } from '../documents/fail-closed';
import { describeFault } from '../documents/losses';
import { entrySpan, factsAt, keptAt, keptValue, lineage, type Site } from '../shape/site';
import { perObject } from '../text/memo';
import { code, listed } from '../text/wording';
import { disabled, invalid, overridden, type Fate, type Origin } from './entry';

/** A value in a file. */
export interface Written<At extends Site = Site> extends Origin {
  readonly document: ConfigDocument;
  readonly site: At;
}

export const written = <At extends Site>(document: ConfigDocument, site: At): Written<At> => ({
  scope: document.place.scope,
  file: document.file,
  span: entrySpan(site),
  document,
  site,
});

/** The plain value under a key, if Claude Code keeps it. */
export function valueAt(holder: Site | undefined, key: string): unknown {
  const site = keptAt(holder, key);
  return site && keptValue(site);
}

export const droppedFile = ({ dropped }: ConfigDocument): Fate | undefined =>
  dropped && invalid(`Claude Code ignores the whole file: ${dropped.cause}`);

/** Why Claude Code does not take this value from its file, if it does not. */
export function lossOf({ document, site }: Pick<Written, 'document' | 'site'>): Fate | undefined {
  if (!document.data) return droppedFile(document) ?? invalid('Claude Code cannot read the frontmatter');
  const lost = lineage(site).findLast((each) => each.discard);
  switch (lost?.discard) {
    case undefined:
      return undefined;
    case 'repeated': {
      const last = lost.parent?.children.findLast(({ key }) => key?.value === lost.key?.value) ?? lost;
      return overridden(written(document, last), 'the same key follows in this file');
    }
    case 'out-of-scope':
      return disabled(`only ${listed(factsAt(lost).scopes ?? [], 'or')} settings may set it`);
    case 'unknown':
      return invalid('Claude Code does not know this key');
    case 'skipped':
      return invalid('Claude Code skips it as malformed');
    case 'withheld':
      return disabled(
        `Claude Code cannot read ${code(withholder(lost, document.place.scope)?.key?.value ?? '')} in this file`,
      );
    case 'invalid':
      return invalid(causesIn(document).get(lost) ?? 'Claude Code rejects this value');
  }
}

/** The first fault behind each value that is lost. */
const causesIn = perObject(({ losses }: ConfigDocument): ReadonlyMap<Site, string> => {
  const pairs = losses.flatMap(({ fault, lost }) =>
    lost === 'file' ? [] : lost.map((site) => [site, describeFault(fault).cause] as const),
  );
  return new Map(pairs.toReversed());
});
