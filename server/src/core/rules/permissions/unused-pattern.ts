import { CONDITION_SPECIFIERS, TOOLS, type Tool } from '#schemas/catalog/tools';
import { RULE_SUBJECTS, type RuleUse } from '../../documents/rule-uses';
import { formatRule, MCP_PREFIX, parseParameter } from '../../syntax/permission-rule';
import { nearest } from '../../text/nearest';
import { code } from '../../text/wording';
import { settings } from '../examples';
import type { Rule } from '../rule';
import { patternFindings } from './pattern-uses';
import type { RuleFlaw } from './verdicts';

export const unusedPattern: Rule = {
  code: 'unused-pattern',
  severity: 'warning',
  explanation:
    "Claude Code never looks at what these parentheses hold. Paths are checked against `Read` and `Edit` rules alone, so `Write(path)` and `Glob(path)` do nothing, except in a hook's `if`. `Tool(parameter:value)` works only in `deny` and `ask`, and not for a command, a path or a URL.",
  wrong: settings({ permissions: { deny: ['Write(config/**)'] } }),
  right: settings({ permissions: { deny: ['Edit(config/**)'] } }),
  subjects: RULE_SUBJECTS,
  check: (document) => patternFindings(document, 'any', flawOf),
};

function flawOf(content: string, use: RuleUse): RuleFlaw | undefined {
  const { tool } = use.parsed;
  const facts = TOOLS.get(tool);
  const parameter = parseParameter(content);
  if (use.subject === 'hook-condition' && !CONDITION_SPECIFIERS.some((each) => each === facts?.specifier)) {
    return facts || tool.startsWith(MCP_PREFIX)
      ? { cause: '`if` can match only commands and paths', meant: tool }
      : undefined;
  }
  if (!facts)
    return tool.includes('*') && !parameter ? { cause: 'a tool name with a `*` takes no pattern' } : undefined;
  // `Bash(command:*)` and `Bash(timeout:*)` are the prefixes of those programs.
  const isPrefix = facts.specifier === 'command' && parameter?.value === '*';
  if (parameter && !isPrefix && (facts.parameters?.includes(parameter.name) ?? true))
    return flawInParameter(parameter, facts, use);
  // A lone star still stands for the whole tool.
  if (use.subject === 'hook-condition' || content === '*') return undefined;
  if (facts.specifier === 'path' && facts.follows) {
    return {
      cause: `paths are checked against ${code(facts.follows)} rules`,
      meant: formatRule({ tool: facts.follows, content }),
      part: undefined,
    };
  }
  if (facts.specifier || facts.takesName) return undefined;
  const name = parameter && nearest(parameter.name, facts.parameters ?? []);
  return { cause: `${code(tool)} takes no pattern`, meant: name && `${tool}(${name}:${parameter?.value})` };
}

function flawInParameter(
  { name, value }: { name: string; value: string },
  facts: Tool,
  use: RuleUse,
): RuleFlaw | undefined {
  if (name === facts.subject) {
    return {
      cause: `${code(name)} cannot be matched by name`,
      meant: formatRule({ tool: facts.follows ?? use.parsed.tool, content: value }),
    };
  }
  if (use.subject === 'hook-condition') return { cause: '`if` cannot match a parameter' };
  return use.behavior === 'allow' ? { cause: 'only `deny` and `ask` can match a parameter' } : undefined;
}
