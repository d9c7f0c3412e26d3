import { TEAM_CONFIG_FILE } from '#schemas/team-config';
import { replaceString } from '../../syntax/strings';
import { nearest } from '../../text/nearest';
import { code } from '../../text/wording';
import { changeTo } from '../fixes';
import type { Rule } from '../rule';

/** A function of the other rules, since the list of them cannot import a rule that imports it. */
export const unknownRuleCode = (rules: readonly Rule[]): Rule => ({
  code: 'unknown-rule-code',
  severity: 'warning',
  explanation: `\`${TEAM_CONFIG_FILE}\` sets the severity of a rule that does not exist.`,
  wrong: { [TEAM_CONFIG_FILE]: { rules: { 'unknown-keys': 'off' } } },
  right: { [TEAM_CONFIG_FILE]: { rules: { 'unknown-key': 'off' } } },
  kinds: ['team-config'],
  *check(document) {
    const codes = [this.code, ...rules.map((rule) => rule.code)];
    for (const { node } of document.strings('rule-code')) {
      if (codes.includes(node.value)) continue;
      const meant = nearest(node.value, codes);
      yield {
        span: node.span,
        message: `No rule has the code ${code(node.value)}.${meant ? ` Write ${code(meant)}.` : ''}`,
        fixes: () => (meant ? [changeTo(meant, replaceString(document.text, node, meant))] : []),
      };
    }
  },
});
