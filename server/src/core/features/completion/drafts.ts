import type { HookEvent } from '#schemas/catalog/events';
import type { ObjectShape, Shape } from '../../shape/shape';
import { perObject } from '../../text/memo';
import { choicesOf, properForms } from '../vocabulary/fields';
import type { Draft, DraftEntry } from './draft';
import { providerOf } from './providers/index';

/** The least that a value of this shape needs, with blanks to fill in. `event` is the one that it stands under. */
export const draftOf = (shape: Shape | undefined, event: HookEvent | undefined): Draft =>
  shape && !event ? draftOutsideHooks(shape) : newDraft(shape, event);

const draftOutsideHooks = perObject((shape: Shape) => newDraft(shape, undefined));

function newDraft(shape: Shape | undefined, event: HookEvent | undefined): Draft {
  const [form] = properForms(shape);
  switch (form?.kind) {
    case 'object': {
      const hasSuggestions = form.keys.length > 0 || (form.keyShape && suggests(form.keyShape));
      return { kind: 'mapping', entries: entriesOf(form, event), hasSuggestions };
    }
    case 'array':
      return { kind: 'list', item: draftOf(form.item(0), event) };
    case 'boolean':
      // Whoever writes a switch wants what it does not do by default.
      return { kind: 'blank', value: form.facts.default !== true, hasSuggestions: false };
    case 'number':
      return { kind: 'blank', value: Number(form.facts.default ?? 1), hasSuggestions: false };
    default:
      return scalarDraft(shape);
  }
}

function scalarDraft(shape: Shape | undefined): Draft {
  const [form, otherForm] = properForms(shape);
  const [only, other] = form?.kind === 'values' && !otherForm ? form.values : [];
  if (typeof only === 'string' && other === undefined) return { kind: 'scalar', value: only };
  if (typeof only === 'number' || typeof only === 'boolean')
    return { kind: 'blank', value: only, hasSuggestions: false };
  return { kind: 'blank', hasSuggestions: shape !== undefined && suggests(shape) };
}

const suggests = (shape: Shape): boolean =>
  choicesOf(shape, undefined).length > 0 ||
  properForms(shape).some(({ facts: { subject } }) => subject !== 'shell-command' && providerOf(subject));

/** The keys that an object cannot do without. */
export function entriesOf(shape: ObjectShape, event: HookEvent | undefined): DraftEntry[] {
  return shape.keys.flatMap((key): DraftEntry[] => {
    const field = shape.field(key);
    if (shape.required.includes(key)) return [[key, draftOf(field, event)]];
    const target = field?.facts.subject === 'hook-matcher' ? event?.matcher.kind : undefined;
    // In YAML a matcher without quotes is null while it is empty, which is a fault.
    return target && target !== 'nothing'
      ? [[key, { kind: 'blank', value: '', hasSuggestions: target !== 'file-names' }]]
      : [];
  });
}
