import { MAX_LISTED_DESCRIPTION } from '#schemas/catalog/loading';
import { isOn } from '#schemas/frontmatter';
import { fieldText } from '../../effective/components/fields';
import { configurationFor } from '../../effective/configuration';
import { keptAt } from '../../shape/site';
import { counted } from '../../text/wording';
import { settings, skill } from '../examples';
import type { Rule } from '../rule';

const limited = settings({ skillListingMaxDescChars: 40 });

export const longDescription: Rule = {
  code: 'long-description',
  severity: 'warning',
  explanation:
    'Claude sees only the start of what describes this skill, so the rest cannot help it choose. `description` and `when_to_use` together are cut at 1,536 characters, or at `skillListingMaxDescChars`.',
  wrong: { ...skill('description: Drafts release notes from merged changes. Use it before tagging.'), ...limited },
  right: { ...skill('description: Drafts release notes before tagging.'), ...limited },
  kinds: ['skill', 'command'],
  *check(document, workspace) {
    const [description, when] = [fieldText(document, 'description')?.trim(), fieldText(document, 'when_to_use')];
    const { length } = [description, when].filter(Boolean).join(' - ');
    if (length === 0) return;
    const limit =
      configurationFor(workspace, document).settings.values.skillListingMaxDescChars ?? MAX_LISTED_DESCRIPTION;
    const cut =
      length > limit && keptAt(document.data, (description?.length ?? 0) > limit ? 'description' : 'when_to_use');
    if (!cut || isOn(fieldText(document, 'disable-model-invocation'))) return;
    yield {
      span: cut.node.span,
      message: `Claude never sees the last ${counted(length - limit, 'character')}: its list of skills has room for ${limit.toLocaleString('en')} of \`description\` and \`when_to_use\` together. Put what matters first.`,
    };
  },
};
