import { costOfUnreadData } from '../costs';
import { settings } from '../examples';
import type { Rule } from '../rule';

export const invalidSyntax: Rule = {
  code: 'invalid-syntax',
  severity: 'error',
  explanation:
    'Claude Code cannot parse the JSON or the frontmatter, and uses none of it. Its JSON is strict: no comments and no trailing commas. It repairs some YAML, such as a colon in a one-line description, and only what it fails to repair is reported.',
  wrong: settings('{ "permissions": { "deny": ["Read(.env)",] } }\n'),
  right: settings('{ "permissions": { "deny": ["Read(.env)"] } }\n'),
  checksBrokenFiles: true,
  *check(document) {
    for (const { span, cause, repair } of document.syntax.faults) {
      yield { span, message: `${costOfUnreadData(document)}: ${cause}.`, fixes: () => [repair] };
    }
  },
};
