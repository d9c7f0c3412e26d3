import type { ConfigDocument } from '../../documents/document';
import { holdsEvents } from '../../documents/stray-guards';
import { writtenAt, type Site } from '../../shape/site';
import { code } from '../../text/wording';
import { readerOf } from '../costs';
import { agent } from '../examples';
import { renameKey } from '../fixes';
import type { Rule } from '../rule';
import { strayKeys } from './stray-keys';

export const misspelledKey: Rule = {
  code: 'misspelled-key',
  severity: 'warning',
  explanation:
    'A key is nearly a real one, or is what another kind of file calls it. Claude Code takes keys exactly as they are spelled, and ignores the rest without a word. An agent with `allowed-tools` in place of `tools` gets every tool.',
  wrong: agent('allowed-tools: Read, Grep'),
  right: agent('tools: Read, Grep'),
  *check(document) {
    for (const { site, key, object, intent } of strayKeys(document)) {
      if (intent.kind !== 'misspelled') continue;
      const cost = costOf(document, object, intent.meant);
      yield {
        span: key.span,
        message: `${readerOf(document)} ignores ${code(key.value)}${cost}. Write ${code(intent.meant)}.`,
        fixes: () => [renameKey(document, site, intent.meant)],
      };
    }
  },
};

function costOf({ place }: ConfigDocument, object: Site, meant: string): string {
  if (holdsEvents(object)) return ', so these hooks never run';
  const getsAllTools = place.kind === 'agent' && meant === 'tools' && !writtenAt(object, 'tools');
  return getsAllTools ? ', so this agent gets every tool' : '';
}
