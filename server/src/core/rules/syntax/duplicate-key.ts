import { writtenAt } from '../../shape/site';
import { valueOf } from '../../syntax/tree';
import { code } from '../../text/wording';
import { settings } from '../examples';
import { removal } from '../fixes';
import type { Rule } from '../rule';

export const duplicateKey: Rule = {
  code: 'duplicate-key',
  severity: 'error',
  explanation:
    'A key stands twice in one object. Claude Code keeps the last value and loses the earlier one; it does not merge them.',
  wrong: settings(
    '{\n  "permissions": { "deny": ["Read(.env)"] },\n  "permissions": { "allow": ["Bash(make test)"] }\n}\n',
  ),
  right: settings({ permissions: { deny: ['Read(.env)'], allow: ['Bash(make test)'] } }),
  *check(document) {
    for (const site of document.allSites) {
      const { key, parent, discard } = site;
      const last = key && discard === 'repeated' ? writtenAt(parent, key.value) : undefined;
      if (!key || !last?.key) continue;
      // People repeat keys such as "//" to stand in for comments.
      const costsNothing = !site.declared || JSON.stringify(valueOf(site.node)) === JSON.stringify(valueOf(last.node));
      yield {
        span: key.span,
        severity: costsNothing ? 'hint' : 'error',
        message: `Claude Code ignores this ${code(key.value)}, because the key comes again below. Keep one of them.`,
        related: [{ file: document.file, span: last.key.span, message: 'This one counts.' }],
        tag: 'unnecessary',
        fixes: () => [costsNothing ? removal(document, site, 'Remove this one') : undefined],
      };
    }
  },
};
