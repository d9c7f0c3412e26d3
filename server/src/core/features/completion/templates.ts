import type { HookEvent } from '#schemas/catalog/events';
import { eventOf } from '../../documents/hook-sites';
import { commonTag } from '../../shape/narrow';
import type { ObjectShape, Shape } from '../../shape/shape';
import type { Site } from '../../shape/site';
import { choicesOf, properForms } from '../vocabulary/fields';
import type { Term } from '../vocabulary/term';
import type { DraftEntry } from './draft';
import { entriesOf } from './drafts';

/** A whole object, ready to fill in. */
export interface Template extends Term {
  readonly entries: readonly DraftEntry[];
}

/** One template for each kind of object that may stand at the site, as far as such an object needs keys. */
export function templatesOf(shape: Shape | undefined, site: Site): Template[] {
  const event = eventOf(site);
  const objects = properForms(shape).filter((form) => form.kind === 'object');
  const tag = commonTag(objects);
  return objects.flatMap((form) => {
    const entries = entriesOf(form, event);
    if (tag !== undefined) return taggedTemplates(form, tag, site, event);
    const name = form.facts.subject === 'hook-group' ? 'hook group' : entries.map(([key]) => key).join(', ');
    return entries.length > 0 ? [{ name, kind: 'template', help: () => form.facts.help ?? '', entries }] : [];
  });
}

function taggedTemplates(form: ObjectShape, tag: string, site: Site, event: HookEvent | undefined): Template[] {
  const others = entriesOf(form, event).filter(([key]) => key !== tag);
  return choicesOf(form.field(tag), site)
    .filter(({ name }) => takesType(form, event, name))
    .map(({ name, help }) => ({
      name: `${tag}: ${name}`,
      kind: 'template',
      help,
      entries: [[tag, { kind: 'scalar', value: name }], ...others],
    }));
}

/** Whether an object of this shape may be of this type: an event does not take every kind of handler. */
export const takesType = (shape: Shape | undefined, event: HookEvent | undefined, type: string): boolean =>
  shape?.facts.subject !== 'hook-handler' || !event || event.handlers.some((each) => each === type);
