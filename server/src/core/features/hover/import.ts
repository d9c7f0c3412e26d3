import { resolveImports, type ResolvedImport } from '../../effective/memory/imports';
import { touches } from '../../text/span';
import { code } from '../../text/wording';
import type { Point } from '../vocabulary/term';
import type { Hover } from './words';

const PROBLEMS: Readonly<Record<NonNullable<ResolvedImport['problem']>, string>> = {
  missing: 'does not exist',
  folder: 'is a folder',
  'not-text': 'is not a kind of file that Claude Code takes for text',
};

export function importHover({ workspace, document, offset }: Point): Hover | undefined {
  const found = resolveImports(workspace.host, document).find(({ span }) => touches(span, offset));
  if (!found) return undefined;
  const { span, target, problem } = found;
  const markdown = problem
    ? `Imports nothing: ${code(target)} ${PROBLEMS[problem]}.`
    : `Imports the text of ${code(target)}.`;
  return { span, markdown };
}
