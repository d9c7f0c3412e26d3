import { CLAUDE_CODE_VERSION } from '#schemas/catalog/version';
import { factsAt, isString } from '../../shape/site';
import { replaceString } from '../../syntax/strings';
import { nearest } from '../../text/nearest';
import { code, listed } from '../../text/wording';
import { agent } from '../examples';
import { changeTo } from '../fixes';
import type { Rule } from '../rule';

const MAX_LISTED = 10;

export const unknownValue: Rule = {
  code: 'unknown-value',
  severity: 'warning',
  explanation:
    "The value loads and does nothing: it is not one that this release knows, such as an agent's colour or an action in a key binding.",
  wrong: agent('color: magenta'),
  right: agent('color: purple'),
  *check({ allSites, text }) {
    for (const site of allSites) {
      const { exhaustive, choices = {} } = factsAt(site);
      if (!exhaustive || !isString(site) || Object.hasOwn(choices, site.node.value)) continue;
      const values = Object.keys(choices);
      const meant = nearest(site.node.value, values);
      const offered = meant ? [meant] : values;
      const cure = offered.length <= MAX_LISTED ? ` Write ${listed(offered.map(code), 'or')}.` : '';
      yield {
        span: site.node.span,
        message: `Claude Code ${CLAUDE_CODE_VERSION} does not know ${code(site.node.value)}, and ignores it.${cure}`,
        fixes: () => (meant ? [changeTo(meant, replaceString(text, site.node, meant))] : []),
      };
    }
  },
};
