import { isString, keptAt } from '../../shape/site';
import { code, listed } from '../../text/wording';
import { settings } from '../examples';
import type { Rule } from '../rule';
import { eventOf } from '../../documents/hook-sites';

export const unsupportedHandler: Rule = {
  code: 'unsupported-handler',
  severity: 'warning',
  explanation:
    'The event does not take this type of handler, so the hook loads and never does its job. Only some events can ask a model.',
  wrong: settings({ hooks: { SessionStart: [{ hooks: [{ type: 'prompt', prompt: 'Is the branch up to date?' }] }] } }),
  right: settings({ hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'git status --short' }] }] } }),
  subjects: ['hook-handler'],
  *check(document) {
    const invalid = new Set(document.losses.map(({ fault }) => fault.site));
    for (const handler of document.sites('hook-handler')) {
      const [event, type] = [eventOf(handler), keptAt(handler, 'type')];
      if (!event || !isString(type) || invalid.has(type) || event.handlers.some((each) => each === type.node.value))
        continue;
      const types = listed(event.handlers.map(code));
      yield {
        span: type.node.span,
        message: `This hook never runs: ${code(event.name)} takes only ${types} handlers.`,
      };
    }
  },
};
