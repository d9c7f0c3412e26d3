import { ruleUses, type RuleUse } from '../../documents/rule-uses';
import { textAt } from '../../shape/site';
import { admitsTool, parseMatcher } from '../../syntax/hook-matcher';
import { parseMcpName } from '../../syntax/permission-rule';
import { Patience } from '../../text/patience';
import { code } from '../../text/wording';
import { settings } from '../examples';
import { isToolName } from '../permissions/tool-names';
import { findingOn, type RuleFlaw } from '../permissions/verdicts';
import type { Rule } from '../rule';
import { eventOf } from '../../documents/hook-sites';

const example = (condition: string) =>
  settings({
    hooks: { PostToolUse: [{ matcher: 'Write', hooks: [{ type: 'command', if: condition, command: 'make format' }] }] },
  });

export const deadCondition: Rule = {
  code: 'dead-condition',
  severity: 'warning',
  explanation:
    "A handler's `if` can never hold. It works only on events about a tool call, and it names the very tool that is called, in full: `Edit(…)` does not cover a `Write` here, and `mcp__server` does not cover its tools.",
  wrong: example('Edit(*.ts)'),
  right: example('Write(*.ts)'),
  subjects: ['hook-condition'],
  *check(document, { host }) {
    const patience = new Patience(host);
    for (const use of ruleUses(document)) {
      const flaw = use.subject === 'hook-condition' && flawOf(use, patience);
      if (flaw) yield findingOn(use, flaw);
    }
  },
};

function flawOf({ site, parsed: { tool, toolSpan }, text }: RuleUse, patience: Patience): RuleFlaw | undefined {
  const event = eventOf(site);
  if (!event) return undefined;
  if (!event.takesIf) return { cause: `${code(event.name)} is not about a tool call, so no \`if\` can hold` };
  const mcp = parseMcpName(tool);
  if (/^[\w-]*\*[\w*-]*$/.test(tool) || (mcp && !mcp.tool))
    return { cause: '`if` names one tool in full. Use the matcher for several' };
  if (!isToolName(tool)) return undefined;

  const written = textAt(site.parent?.parent?.parent, 'matcher') ?? '';
  const matcher = parseMatcher(written, event);
  if (matcher.kind === 'invalid' || admitsTool(patience, matcher, tool)) return undefined;
  return {
    cause: `\`if\` names the very tool that is called, and the matcher ${code(written)} keeps ${code(tool)} out`,
    meant: isToolName(written) ? written + text.slice(toolSpan.end) : undefined,
  };
}
