import { TOOLS } from '#schemas/catalog/tools';
import { ruleUses, type RuleUse } from '../../documents/rule-uses';
import { keptAt } from '../../shape/site';
import { parseMcpName } from '../../syntax/permission-rule';
import { span } from '../../text/span';
import { code } from '../../text/wording';
import { agent } from '../examples';
import type { Finding, Rule } from '../rule';
import { namesWholeTools } from './pattern-uses';
import { findingOn } from './verdicts';

export const wholeToolOnly: Rule = {
  code: 'whole-tool-only',
  severity: 'warning',
  explanation:
    "A list of tools reaches further, or less far, than it looks. An agent's `tools` and `disallowedTools` take whole tools, so `Bash(git *)` gives or removes all of Bash; narrow it with permission rules or a hook. In any list, a space before `(` cuts the pattern off its tool, and a blank `tools` gives no tools at all.",
  wrong: agent('tools: Read, Bash(git diff *)'),
  right: agent('tools: Read, Bash'),
  kinds: ['agent', 'skill', 'command'],
  *check(document) {
    const uses = ruleUses(document);
    for (const [index, use] of uses.entries()) {
      const previous = uses[index - 1];
      if (use.text.startsWith('(') && previous?.site === use.site) yield detached(previous, use);
      else if (namesWholeTools(use)) yield* inAgentList(use);
    }
    const tools = document.place.kind === 'agent' ? keptAt(document.root, 'tools') : undefined;
    if (tools?.key && (tools.node.kind === 'null' || (tools.node.kind === 'string' && tools.node.value === ''))) {
      yield {
        span: tools.key.span,
        message: 'With `tools` left blank, this agent gets no tools. Remove the field to give it all of them.',
      };
    }
  },
};

function detached(tool: RuleUse, pattern: RuleUse): Finding {
  const gap = span(tool.spanOf().end, pattern.spanOf().start);
  return {
    span: span(tool.spanOf().start, pattern.spanOf().end),
    message: `The space cuts the pattern off, so this stands for all of ${code(tool.text)}. Remove the space.`,
    fixes: () => [{ title: 'Remove the space', edits: [{ span: gap, text: '' }] }],
  };
}

function* inAgentList(use: RuleUse): Iterable<Finding> {
  const { tool, content, contentSpan } = use.parsed;
  const isWithheld = use.subject === 'withheld-rules';
  if (isWithheld && tool.includes('*') && !parseMcpName(tool))
    yield findingOn(use, { cause: 'only the tools of MCP servers take a `*` here' });
  const specifier = TOOLS.get(tool)?.specifier;
  // `Agent(a, b)` does limit the subagents of an agent that runs the whole session.
  if (content === undefined || content === '*' || !specifier || specifier === 'agent') return;
  yield {
    span: use.spanOf(contentSpan),
    message: `Claude Code ignores this pattern, so the agent ${isWithheld ? 'loses' : 'gets'} all of ${code(tool)}. Narrow it with permission rules or a hook.`,
  };
}
