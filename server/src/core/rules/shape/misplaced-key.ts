import { HOOK_EVENTS } from '#schemas/catalog/events';
import type { ConfigDocument } from '../../documents/document';
import { describeFault } from '../../documents/losses';
import type { Site } from '../../shape/site';
import { nearest } from '../../text/nearest';
import { code } from '../../text/wording';
import { costOf } from '../costs';
import { settings } from '../examples';
import { moveKey } from '../fixes';
import type { Fix, Rule } from '../rule';
import { strayKeys } from './stray-keys';

export const misplacedKey: Rule = {
  code: 'misplaced-key',
  severity: 'warning',
  explanation:
    'A real key stands in the wrong object or the wrong file, where Claude Code ignores it. If it looks like a hook that blocks calls, Claude Code ignores the whole file rather than run unguarded.',
  wrong: settings({ deny: ['Read(.env)'] }),
  right: settings({ permissions: { deny: ['Read(.env)'] } }),
  *check(document) {
    for (const { site, key, intent } of strayKeys(document)) {
      if (intent.kind !== 'misplaced') continue;
      yield {
        span: key.span,
        message: `Claude Code ignores ${code(key.value)} here. It belongs ${intent.where}.`,
        fixes: () => [intent.path && moveKey(document, site, intent.path)],
      };
    }
    for (const { fault, lost } of document.losses) {
      if (fault.kind !== 'stray-guard') continue;
      const { span, cause } = describeFault(fault);
      yield {
        span,
        severity: 'error',
        message: `${costOf(document, lost)}: ${cause}. Hooks go in \`hooks\`, under the name of their event.`,
        fixes: () => [moveIntoHooks(document, fault.site)],
      };
    }
  },
};

function moveIntoHooks(document: ConfigDocument, site: Site): Fix | undefined {
  const event = site.key && nearest(site.key.value, HOOK_EVENTS.keys());
  return event ? moveKey(document, site, ['hooks', event]) : undefined;
}
