import { environmentVariables } from '#schemas/catalog/environment';
import { factsAt } from '../../shape/site';
import { code } from '../../text/wording';
import { settings } from '../examples';
import type { Rule } from '../rule';

export const deprecatedKey: Rule = {
  code: 'deprecated-key',
  severity: 'hint',
  explanation: 'The key or the variable is on its way out. The message names what replaces it.',
  wrong: settings({ includeCoAuthoredBy: false }),
  right: settings({ attribution: { commit: '', pr: '' } }),
  kinds: ['settings', 'plugin-manifest', 'marketplace'],
  check(document) {
    const keys = document.allSites.map((site) => ({ key: site.key, advice: factsAt(site).deprecated }));
    const variables = document
      .strings('env-name')
      .map(({ node }) => ({ key: node, advice: environmentVariables().get(node.value)?.deprecated }));
    return [...keys, ...variables].flatMap(({ key, advice }) =>
      key && advice
        ? { span: key.span, message: `${code(key.value)} is deprecated. ${advice}`, tag: 'deprecated' }
        : [],
    );
  },
};
