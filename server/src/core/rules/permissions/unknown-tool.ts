import { RETIRED_TOOLS } from '#schemas/catalog/tools';
import { CLAUDE_CODE_VERSION } from '#schemas/catalog/version';
import { RULE_SUBJECTS, ruleUses, type RuleUse } from '../../documents/rule-uses';
import { parseMcpName } from '../../syntax/permission-rule';
import { code } from '../../text/wording';
import { settings } from '../examples';
import type { Rule, Severity } from '../rule';
import { malformation } from './malformation';
import { isToolName, toolMeant } from './tool-names';
import { findingOn, isSkipped, type RuleFlaw } from './verdicts';

export const unknownTool: Rule = {
  code: 'unknown-tool',
  severity: 'warning',
  explanation:
    'No tool has this name, so the rule or the entry does nothing. Names are case-sensitive, and a shell command goes inside `Bash(…)`. A tool of an earlier release is only a note, unless the tool that replaced it is missing from the list.',
  wrong: settings({ permissions: { deny: ['Shell(terraform destroy *)'] } }),
  right: settings({ permissions: { deny: ['Bash(terraform destroy *)'] } }),
  subjects: RULE_SUBJECTS,
  *check(document) {
    const uses = ruleUses(document);
    let written: ReadonlySet<string> | undefined;
    for (const use of uses) {
      const flaw = flawInName(use);
      if (!flaw || malformation(use)) continue;
      written ??= new Set(uses.map(({ behavior, text }) => `${behavior} ${text}`));
      const meant = written.has(`${use.behavior} ${flaw.meant}`) ? undefined : flaw.meant;
      yield { ...findingOn(use, { ...flaw, meant }), severity: severityOf(use, meant) };
    }
  },
};

const TOOL_GLOB = /^(?:[A-Z]\w*|mcp\w*)?\*[\w*]*$/;

function flawInName({ text, parsed: { tool, toolSpan, contentSpan }, standsAlone }: RuleUse): RuleFlaw | undefined {
  const withTool = (name: string | undefined) => name && name + text.slice(toolSpan.end);

  const mcp = parseMcpName(tool);
  if (mcp?.tool === '' || (mcp && tool.includes('.*'))) {
    const meant = withTool(tool.replace(/(?<=__)$/, '*').replaceAll('.*', '*'));
    return { cause: "a plain `*`, not a regular expression, stands for a server's tools", meant };
  }
  if (mcp && /[^\w*-]/.test(tool)) {
    return {
      cause: "in a tool's name, Claude Code turns such characters into `_`",
      meant: withTool(tool.replaceAll(/[^\w*-]/g, '_')),
    };
  }
  // `whole-tool-only` and `dead-condition` speak for a loose pattern and for globs.
  if (isToolName(tool) || (text.startsWith('(') && !standsAlone) || TOOL_GLOB.test(tool)) return undefined;
  const retired = RETIRED_TOOLS.get(tool);
  const meant = withTool(toolMeant(tool));
  if (retired) return { cause: `${code(tool)} is gone. ${retired.help.replace(/\.$/, '')}`, meant, part: toolSpan };
  if (!meant && standsAlone && !contentSpan && /^[a-z./*~]/.test(text)) {
    return {
      cause: "it must start with a tool's name",
      meant: /^[a-z][\w-]*(?:[ :]|$)/.test(text) ? `Bash(${text})` : undefined,
    };
  }
  return { cause: `Claude Code ${CLAUDE_CODE_VERSION} has no tool ${code(tool)}`, meant, part: toolSpan };
}

/** JSON has no comments, so people head a part of a list with a string. */
const COMMENT = /^(?:#|\/\/ |__|==)/;

function severityOf(use: RuleUse, meant: string | undefined): Severity {
  if (use.subject === 'permission-rule' && COMMENT.test(use.text)) return 'hint';
  if (isSkipped(use)) return 'error';
  return RETIRED_TOOLS.has(use.parsed.tool) && !meant ? 'info' : 'warning';
}
