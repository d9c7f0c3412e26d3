import { isOfProject } from '../../documents/place';
import type { RuleUse } from '../../documents/rule-uses';
import { settings } from '../examples';
import { removal } from '../fixes';
import type { Fix, Rule } from '../rule';
import { exceptWhere, nameOfOther, overlapFindings } from './overlap-findings';

export const shadowedRule: Rule = {
  code: 'shadowed-rule',
  severity: 'warning',
  explanation:
    'A stricter rule matches every call that this one does, so this one never takes effect. Claude Code tries `deny`, then `ask`, then `allow`, across all settings files: a narrower rule or a higher scope makes no exception. It is a note when the rule still works in other projects.',
  wrong: settings({ permissions: { allow: ['Bash(git push origin main)'], deny: ['Bash(git push *)'] } }),
  right: settings({ permissions: { allow: ['Bash(git push origin main)'], deny: ['Bash(git push --force *)'] } }),
  kinds: ['settings'],
  check: (document, workspace) =>
    overlapFindings(workspace, document, 'outranked', (overlap) => {
      const { use, by } = overlap;
      const isOnlyHere = isOfProject(by.scope) && !isOfProject(document.place.scope);
      const cost = `${isOnlyHere ? 'In this project, this' : 'This'} rule never ${use.behavior === 'ask' ? 'asks' : 'takes effect'}`;
      return {
        severity: isOnlyHere ? 'info' : 'warning',
        message: `${cost}${exceptWhere(overlap)}: the ${nameOfOther(overlap)} comes first. Narrow that rule, or remove this one.`,
        fixes: () => (use.behavior === 'allow' && !isOnlyHere ? [removalOf(use)] : []),
      };
    }),
};

/** "Fix all" looks at every fix and applies none of these, so the edits wait until they are wanted. */
const removalOf = ({ document, site }: RuleUse): Fix => ({
  title: 'Remove this rule',
  discards: true,
  get edits() {
    return removal(document, site, '')?.edits;
  },
});
