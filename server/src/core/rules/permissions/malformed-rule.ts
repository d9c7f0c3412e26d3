import { RULE_SUBJECTS, ruleUses, type RuleUse } from '../../documents/rule-uses';
import { settings } from '../examples';
import type { Finding, Rule } from '../rule';
import { malformation, severalRules } from './malformation';
import { findingOn, isSkipped } from './verdicts';

export const malformedRule: Rule = {
  code: 'malformed-rule',
  severity: 'error',
  explanation:
    'A permission rule is not of the form `Tool` or `Tool(content)`, or holds what its tool does not take. Claude Code skips such a rule in a settings file; in frontmatter and in `if` it loads and matches nothing. Each string in a settings file holds one rule.',
  wrong: settings({ permissions: { deny: ['Bash(terraform destroy *'] } }),
  right: settings({ permissions: { deny: ['Bash(terraform destroy *)'] } }),
  subjects: RULE_SUBJECTS,
  *check(document) {
    for (const use of ruleUses(document)) {
      const flaw = malformation(use);
      if (flaw) yield { ...findingOn(use, flaw), ...split(use), severity: isSkipped(use) ? 'error' : 'warning' };
    }
  },
};

function split({ subject, text, site }: RuleUse): Pick<Finding, 'fixes'> | undefined {
  const rules = subject === 'permission-rule' && severalRules(text);
  if (!rules) return undefined;
  const edit = { span: site.node.span, text: rules.map((rule) => JSON.stringify(rule)).join(', ') };
  return { fixes: () => [{ title: 'Make each a string of its own', edits: [edit] }] };
}
