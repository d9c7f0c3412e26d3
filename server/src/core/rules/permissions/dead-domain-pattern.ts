import { RULE_SUBJECTS } from '../../documents/rule-uses';
import { settings } from '../examples';
import type { Rule } from '../rule';
import { domainRule } from './malformation';
import { patternFindings } from './pattern-uses';

/** A name, or an IPv6 address in brackets. */
const ONE_HOST = /^domain:(?:[^\s/:,|?#]+|\[[\da-f:]+\])$/i;

export const deadDomainPattern: Rule = {
  code: 'dead-domain-pattern',
  severity: 'warning',
  explanation:
    'A `WebFetch` rule is compared with the host name alone. With a path, a port, a space or a second host in it, it matches nothing.',
  wrong: settings({ permissions: { allow: ['WebFetch(domain:docs.example.com/api)'] } }),
  right: settings({ permissions: { allow: ['WebFetch(domain:docs.example.com)'] } }),
  subjects: RULE_SUBJECTS,
  check: (document) =>
    patternFindings(document, 'domain', (content, { parsed, subject }) => {
      if (subject === 'hook-condition' || ONE_HOST.test(content)) return undefined;
      return { cause: '`domain:` takes one host name and nothing else', meant: domainRule(parsed.tool, content) };
    }),
};
