import { environmentVariables } from '#schemas/catalog/environment';
import { keySite } from '../../documents/document';
import { eventOf } from '../../documents/hook-sites';
import type { Shape } from '../../shape/shape';
import { factsAt, type Site } from '../../shape/site';
import { choicesOf, isInScope, properForms } from '../vocabulary/fields';
import { usageAt } from '../vocabulary/substitutions';
import { distinct, type Point, type Term } from '../vocabulary/term';
import type { Draft } from './draft';
import { draftOf } from './drafts';
import type { Writer } from './formats/format';
import { keySuggestions } from './keys';
import { providerOf } from './providers/index';
import { substitutionSuggestions } from './providers/substitutions';
import type { Slot } from './slot';
import type { Suggestion } from './suggestion';
import { takesType, templatesOf, type Template } from './templates';

/** What may be written in a slot, the likeliest first. */
export function suggestionsFor(point: Point, slot: Slot, writer: Writer): Suggestion[] {
  if (slot.role === 'key') return slot.site.parent ? forKey(point, slot.site.parent, writer) : [];
  const substitutions = substitutionSuggestions(point, slot, usageAt(point.document, slot.site));
  if (substitutions.length > 0) return substitutions;
  const forms = properForms(slot.site.declared);
  const provider = forms.map(({ facts }) => providerOf(facts.subject)).find(Boolean);
  return distinct([
    ...(provider?.(point, slot) ?? []),
    ...choices(point, slot),
    // Text in quotes is not the start of a list or an object.
    ...(slot.isQuoted ? [] : forms.flatMap((form) => structures(point, slot.site, form, writer))),
  ]);
}

function forKey(point: Point, object: Site, writer: Writer): Suggestion[] {
  if (object.shape?.kind !== 'object') return [];
  const isEmpty = object.parent && object.children.length === 1 && !writer.isRename;
  const templates = isEmpty ? templatesOf(object.declared, object) : [];
  return [...templates.map(asEntries), ...keySuggestions(point, object.shape, object)];
}

const asEntries = (template: Template): Suggestion => ({
  ...template,
  writes: { kind: 'entries', entries: template.entries },
});

const asValue = (term: Term, draft: Draft): Suggestion => ({ writes: { kind: 'value', draft }, ...term });

function choices({ document }: Point, { site, isQuoted }: Slot): Suggestion[] {
  const { valueScopes = {} } = site.declared?.facts ?? {};
  const isTag = site.parent?.shape?.kind === 'object' && site.parent.shape.keys[0] === site.key?.value;
  return [...choicesOf(site.declared, site), ...environmentValues(site)].flatMap(({ value, ...term }) => {
    const isScalar =
      typeof value === 'string' || (!isQuoted && (typeof value === 'boolean' || typeof value === 'number'));
    const fits = !isTag || takesType(site.parent?.shape, eventOf(site), term.name);
    return isScalar && fits && isInScope(valueScopes[term.name], document.place)
      ? asValue(term, { kind: 'scalar', value })
      : [];
  });
}

function environmentValues(site: Site): (Term & { value: string })[] {
  const name = keySite(site);
  const variable = name && factsAt(name).subject === 'env-name' && environmentVariables().get(name.node.value);
  return variable ? (variable.values ?? []).map((value) => ({ name: value, value, kind: 'value' })) : [];
}

/** The lists and objects of one form. */
function structures(point: Point, site: Site, form: Shape, writer: Writer): Suggestion[] {
  if (form.kind === 'array') {
    const items = templatesOf(form.item(0), site).map((template) =>
      asValue(template, { kind: 'list', item: { kind: 'mapping', entries: template.entries } }),
    );
    return items.length > 0 ? items : [asValue({ name: 'list', kind: 'template' }, draftOf(form, undefined))];
  }
  if (form.kind !== 'object') return [];
  const templates = templatesOf(site.declared, site).map((template) =>
    asValue(template, { kind: 'mapping', entries: template.entries }),
  );
  if (templates.length > 0) return templates;
  return writer.takesKeys
    ? keySuggestions(point, form, site)
    : [asValue({ name: 'object', kind: 'template' }, draftOf(form, undefined))];
}
