import { FILE_KINDS, type FileKind } from '#schemas/files';
import { perString } from '../text/memo';
import { span } from '../text/span';
import { code } from '../text/wording';
import { documentAt } from '../workspace/placement';
import type { Workspace } from '../workspace/workspace';
import { RULES } from './index';
import type { Finding, Fix, Severity } from './rule';
import { teamPolicyFor } from './team-policy';

export interface Diagnostic extends Finding {
  readonly code: string;
  readonly severity: Severity;
}

/** Nobody reads more, and hundreds of thousands would stall an editor. */
const MAX_FINDINGS_OF_A_RULE = 10_000;

/** Everything that is wrong with one file, in the order of its text. Undefined when it is not Claude Code's, or is ignored. */
export function check(workspace: Workspace, file: string): Diagnostic[] | undefined {
  const document = documentAt(workspace, file);
  if (!document) return undefined;
  const { levels, ignores } = teamPolicyFor(workspace, file);
  if (ignores(file)) return undefined;
  const { isIntact } = document;
  const diagnostics: Diagnostic[] = [];
  for (const rule of rulesFor(document.place.kind)) {
    if (!(isIntact || rule.checksBrokenFiles) || (rule.subjects && !document.hasAny(rule.subjects))) continue;
    const level = levels.size > 0 ? levels.get(rule.code) : undefined;
    if (level === 'off') continue;
    const limit = diagnostics.length + MAX_FINDINGS_OF_A_RULE;
    try {
      for (const finding of rule.check(document, workspace)) {
        diagnostics.push({ code: rule.code, ...finding, severity: level ?? finding.severity ?? rule.severity });
        if (diagnostics.length === limit) break;
      }
    } catch (error) {
      // A bug of ours must not cost the other rules and files their results.
      const message = `claude-config could not run ${code(rule.code)} on this file: ${code(String(error))}.`;
      diagnostics.push({ span: span(0), code: 'internal-error', severity: 'warning', message });
    }
  }
  return diagnostics.toSorted((a, b) => a.span.start - b.span.start);
}

/** As opposed to a note or a hint. */
export const isProblem = ({ severity }: Diagnostic): boolean => severity === 'error' || severity === 'warning';

export const fixesOf = (finding: Finding): Fix[] => finding.fixes?.().filter((fix) => fix !== undefined) ?? [];

/** In objects of one shape, which V8 reads many times faster than the rules themselves. */
const rulesFor = perString((kind: FileKind) =>
  RULES.filter(({ kinds }) => kinds?.includes(kind) ?? !FILE_KINDS[kind].hasOwnRules).map((rule) => ({
    code: rule.code,
    severity: rule.severity,
    check: rule.check,
    subjects: rule.subjects,
    checksBrokenFiles: rule.checksBrokenFiles,
  })),
);
