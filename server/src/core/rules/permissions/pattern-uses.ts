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
  return ruleUses(document).flatMap((use) => {
    const { tool, content, contentSpan } = use.parsed;
    const isChosen = specifier === 'any' || TOOLS.get(tool)?.specifier === specifier;
    const flaw = content !== undefined && isChosen && !namesWholeTools(use) && flawOf(content, use);
    return flaw && !isSkipped(use) && !malformation(use) ? findingOn(use, { part: contentSpan, ...flaw }) : [];
  });
}
