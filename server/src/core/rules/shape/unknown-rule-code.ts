import { TEAM_CONFIG_FILE } from '#schemas/team-config';
import { excerpt } from '../../documents/excerpt';
import { nearest } from '../../text/nearest';
import { code } from '../../text/wording';
import { withCure } from '../flaw';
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
    for (const site of document.strings('rule-code')) {
      const { span, value } = site.node;
      if (codes.includes(value)) continue;
      const { edit } = excerpt(document, site);
      yield { span, ...withCure(`No rule has the code ${code(value)}`, nearest(value, codes), edit) };
    }
  },
});
