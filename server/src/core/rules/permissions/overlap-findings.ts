import { once } from '#schemas/facts';
import type { ConfigDocument } from '../../documents/document';
import { OWNERS } from '../../effective/entry';
import { overlapsIn, type Overlap } from '../../permissions/analysis/overlaps';
import { removableIn, tidyingEdits } from '../../permissions/analysis/tidy';
import { code, counted } from '../../text/wording';
import type { Workspace } from '../../workspace/workspace';
import type { Verdict } from '../flaw';
import type { Finding, Fix } from '../rule';

/** A finding for each overlap of a kind. Those that can go share one fix, which removes them all. */
export function overlapFindings(
  workspace: Workspace,
  { file }: ConfigDocument,
  kind: Overlap['kind'],
  describe: (overlap: Overlap) => Verdict,
): Finding[] {
  const overlaps = overlapsIn(workspace, file);
  const tidy = once(() => [workspace.derive(tidyFix, file)]);
  return overlaps
    .filter((overlap) => overlap.kind === kind)
    .map((overlap) => ({
      span: overlap.use.spanOf(),
      related: [{ file: overlap.by.file, span: overlap.by.span, message: 'This rule decides.' }],
      ...describe(overlap),
      ...(overlap.isRemovable && { tag: 'unnecessary', fixes: tidy }),
    }));
}

function tidyFix(workspace: Workspace, file: string): Fix {
  const removable = removableIn(workspace, file);
  const title =
    removable.length > 1 ? `Remove the ${counted(removable.length, 'rule')} that change nothing` : 'Remove this rule';
  return { title, edits: tidyingEdits(removable), provenHarmless: true };
}

/** The rule that decides, as a noun phrase. */
export function nameOfOther({ by, use }: Overlap): string {
  const place = by.file === use.document.file ? '' : ` in ${OWNERS[by.scope]} settings`;
  return `${by.behavior} rule ${code(by.rule)}${place}`;
}

export const exceptWhere = ({ remainder }: Overlap): string => (remainder ? `, except ${remainder}` : '');
