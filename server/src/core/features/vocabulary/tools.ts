import { CONDITION_SPECIFIERS, LEGACY_TOOL_NAMES, RETIRED_TOOLS, TOOLS, type Specifier } from '#schemas/catalog/tools';
import type { RuleUse } from '../../documents/rule-uses';
import { namesWholeTools } from '../../rules/permissions/pattern-uses';
import { code } from '../../text/wording';
import { paragraphs } from '../phrases';
import { docsLink, type Term } from './term';

const MOST_NAMED = ['Bash', 'Read', 'Edit', 'Write', 'Glob', 'Grep', 'WebFetch', 'WebSearch', 'Agent', 'Skill'];

export const toolTerms = (): Term[] =>
  [...new Set([...MOST_NAMED, ...TOOLS.keys()])].map((name) => ({
    name,
    kind: 'tool',
    help: () => toolHelp(name) ?? '',
  }));

/** Markdown on a built-in tool, by its present or a former name. */
export function toolHelp(name: string): string | undefined {
  const current = LEGACY_TOOL_NAMES.get(name);
  if (current) return paragraphs(`A former name of ${code(current)}, which still works.`, toolHelp(current));
  const retired = RETIRED_TOOLS.get(name);
  if (retired) return `Claude Code no longer has this tool. ${retired.help}`;
  const tool = TOOLS.get(name);
  return tool && paragraphs(tool.help, docsLink(tool.page ?? 'tools-reference'));
}

/** What the parentheses after `tool` hold in this list; undefined where they cannot narrow it. */
export function specifierIn(rule: RuleUse, tool: string): Specifier | undefined {
  const { specifier, follows } = TOOLS.get(tool) ?? {};
  const { subject } = rule;
  if (subject === 'hook-condition') return CONDITION_SPECIFIERS.find((each) => each === specifier);
  if (namesWholeTools(rule)) return subject === 'agent-tools' && specifier === 'agent' ? specifier : undefined;
  const isIdle =
    (specifier === 'agent' && rule.behavior !== 'deny') || (specifier === 'skill' && rule.behavior === 'ask');
  return follows || isIdle ? undefined : specifier;
}
