import { TOOLS, type Specifier } from '#schemas/catalog/tools';
import type { ConfigDocument } from '../../documents/document';
import { ruleUses, type RuleUse } from '../../documents/rule-uses';
import type { Finding } from '../rule';
import { malformation } from './malformation';
import { findingOn, isSkipped, type RuleFlaw } from './verdicts';

/** An agent's lists look only at the name in front of the parentheses. */
export const namesWholeTools = ({ subject, document }: RuleUse): boolean =>
  subject === 'agent-tools' || (subject === 'withheld-rules' && document.place.kind === 'agent');

/** Runs `flawOf` on the content of each well-formed rule whose tool takes that kind of content. */
export function patternFindings(
  document: ConfigDocument,
  specifier: Specifier | 'any',
  flawOf: (content: string, use: RuleUse) => RuleFlaw | undefined,
): Finding[] {
  const findings: Finding[] = [];
  for (const use of ruleUses(document)) {
    const { tool, content, contentSpan } = use.parsed;
    if (content === undefined || (specifier !== 'any' && TOOLS.get(tool)?.specifier !== specifier)) continue;
    const flaw = !namesWholeTools(use) && flawOf(content, use);
    if (flaw && !isSkipped(use) && !malformation(use)) findings.push(findingOn(use, { part: contentSpan, ...flaw }));
  }
  return findings;
}
