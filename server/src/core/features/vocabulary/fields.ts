import { environmentVariables, type EnvironmentVariable } from '#schemas/catalog/environment';
import { HOOK_EVENTS } from '#schemas/catalog/events';
import type { Facts, SettingsScope } from '#schemas/facts';
import type { Place } from '../../documents/place';
import { alternatives, type Shape } from '../../shape/shape';
import { factsAt, lineage, type Site } from '../../shape/site';
import { code, listed } from '../../text/wording';
import { paragraphs } from '../phrases';
import { eventFacts } from './hooks';
import { docsLink, type Term } from './term';

/** The forms of a value that are worth telling people about. */
export const properForms = (shape: Shape | undefined): Shape[] =>
  shape ? alternatives(shape).filter(({ kind, facts }) => kind !== 'null' && !facts.tolerated) : [];

/** Whether a file may set something that is limited to `scopes`. */
export const isInScope = (scopes: readonly SettingsScope[] | undefined, { kind, scope }: Place): boolean =>
  !scopes || kind !== 'settings' || scopes.some((each) => each === scope);

const pageAt = (site: Site | undefined): string | undefined =>
  site &&
  lineage(site)
    .map(factsAt)
    .find(({ page }) => page)?.page;

/** Markdown on the key `name` of `parent`. `notes` are more items for its list of facts. */
export function fieldHelp(name: string, facts: Facts, parent: Site | undefined, notes: readonly string[] = []): string {
  const event = facts.subject === 'hook-event' ? HOOK_EVENTS.get(name) : undefined;
  const items = [
    event && eventFacts(event),
    facts.default !== undefined && `- **Default:** ${code(spelled(facts.default))}`,
    scopeNote(facts.scopes ?? facts.effectScopes),
    ...notes,
  ];
  return paragraphs(
    facts.help,
    facts.deprecated && `**Deprecated.** ${facts.deprecated}`,
    items.filter(Boolean).join('\n'),
    docsLink(facts.page ?? pageAt(parent)),
  );
}

const spelled = (value: unknown) => (typeof value === 'string' && value ? value : JSON.stringify(value));

function scopeNote(scopes: readonly SettingsScope[] | undefined): string | undefined {
  if (!scopes) return undefined;
  const files = scopes.filter((scope) => scope !== 'flag');
  const places = [files.length > 0 && `${listed(files)} settings`, scopes.includes('flag') && '`--settings`'];
  return `- **Works in:** ${places.filter(Boolean).join(', or ') || 'no settings file'}`;
}

/** All the values of a form that takes only certain ones. */
export function closedValues(form: Shape): readonly unknown[] | undefined {
  if (form.kind === 'boolean') return [true, false];
  return form.kind === 'values' ? form.values : undefined;
}

/** Each value that the shape names, with its help. */
export function choicesOf(shape: Shape | undefined, parent: Site | undefined): (Term & { value: unknown })[] {
  return properForms(shape).flatMap((form) => {
    const { choices = {}, valueScopes = {}, page } = form.facts;
    const values = closedValues(form) ?? Object.keys(choices);
    return values.map((value) => {
      const name = String(value);
      const help = () => paragraphs(choices[name], scopeNote(valueScopes[name]), docsLink(page ?? pageAt(parent)));
      const detail = value === form.facts.default ? 'default' : undefined;
      return { name, value, kind: 'value', detail, help: choices[name] === undefined ? undefined : help };
    });
  });
}

const environmentTerm = (name: string, { help, deprecated, scopes }: EnvironmentVariable): Term => ({
  name,
  kind: 'variable',
  deprecated: deprecated !== undefined,
  help: () => fieldHelp(name, { help, deprecated, scopes, page: 'env-vars' }, undefined),
});

export const environmentTerms = (): Term[] =>
  [...environmentVariables()].map(([name, variable]) => environmentTerm(name, variable));
