import { isOn } from '#schemas/frontmatter';
import type { ConfigDocument } from '../../documents/document';
import { nameUses } from '../../documents/name-uses';
import { fieldText } from '../../effective/components/fields';
import { definitionOf } from '../../effective/names';
import { entrySpan, keptAt, writtenAt } from '../../shape/site';
import { lineAround, lineBreakOf } from '../../text/lines';
import { span } from '../../text/span';
import { code } from '../../text/wording';
import type { Workspace } from '../../workspace/workspace';
import { skill } from '../examples';
import type { Finding, Rule } from '../rule';

export const conflictingFields: Rule = {
  code: 'conflicting-fields',
  severity: 'warning',
  explanation:
    "A field cannot work because of another one. A skill's `agent` counts only with `context: fork`. A skill with `disable-model-invocation` cannot be preloaded by an agent, and with `user-invocable: false` as well, nobody can run it.",
  wrong: skill('agent: Explore'),
  right: skill('context: fork', 'agent: Explore'),
  kinds: ['skill', 'command', 'agent'],
  *check(document, workspace) {
    if (document.place.kind === 'agent') return yield* manualPreloads(document, workspace);
    yield* agentWithoutFork(document);
    const invocable = keptAt(document.data, 'user-invocable');
    if (invocable && isManual(document) && !isOn(fieldText(document, 'user-invocable'))) {
      yield {
        span: entrySpan(invocable),
        message: 'Nobody can run this: `disable-model-invocation` keeps it from Claude, and this keeps it from you.',
      };
    }
  },
};

const isManual = (document: ConfigDocument) => isOn(fieldText(document, 'disable-model-invocation'));

function* agentWithoutFork(document: ConfigDocument): Iterable<Finding> {
  const { data, text } = document;
  const [agent, context] = [keptAt(data, 'agent'), writtenAt(data, 'context')];
  // A bad `context` is reported where it stands.
  if (!agent?.key || !fieldText(document, 'agent') || context?.discard || fieldText(document, 'context') === 'fork')
    return;
  const { start } = agent.key.span;
  const addition = { span: span(start), text: `context: fork${lineBreakOf(text)}` };
  yield {
    span: entrySpan(agent),
    message: 'This runs in the conversation itself: Claude Code ignores `agent` without `context: fork`.',
    fixes: () =>
      !context && lineAround(text, start).start === start ? [{ title: 'Add `context: fork`', edits: [addition] }] : [],
  };
}

function* manualPreloads(agent: ConfigDocument, workspace: Workspace): Iterable<Finding> {
  if (!keptAt(agent.data, 'skills')) return;
  for (const use of nameUses(agent).filter(({ kind, via }) => kind === 'skill' && via === 'value')) {
    const found = definitionOf(workspace, agent, use);
    if (!found || !isManual(found.document)) continue;
    yield {
      span: use.span,
      message: `The agent starts without ${code(use.name)}: a skill with \`disable-model-invocation\` cannot be preloaded.`,
      related: [{ file: found.file, span: found.span, message: 'The skill' }],
    };
  }
}
