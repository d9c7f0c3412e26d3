import { environmentVariables } from '#schemas/catalog/environment';
import { HOOK_EVENTS, type HookEvent } from '#schemas/catalog/events';
import type { Facts } from '#schemas/facts';
import type { Place } from '../../documents/place';
import { eventOf } from '../../documents/hook-sites';
import type { ObjectShape } from '../../shape/shape';
import type { Site } from '../../shape/site';
import { perObject } from '../../text/memo';
import { choicesOf, fieldHelp, isInScope } from '../vocabulary/fields';
import { NAMES } from '../vocabulary/subjects';
import { distinct, type Point, type Term } from '../vocabulary/term';
import type { Draft } from './draft';
import { draftOf } from './drafts';
import type { Suggestion } from './suggestion';

/** The keys that the object at `site` may have and does not have yet, each with a draft of its value. */
export function keySuggestions(point: Point, shape: ObjectShape, site: Site): Suggestion[] {
  const present = new Set(site.children.map(({ key }) => key?.value));
  const event = eventOf(site);
  return distinct([...fieldTerms(point, shape, site, event), ...recordTerms(point, shape, site)])
    .filter(({ name }) => !present.has(name))
    .map((term) => ({ writes: { kind: 'entries', entries: [[term.name, valueDraft(shape, term, event)]] }, ...term }));
}

/** Each once, the likeliest first. */
const fieldsOf = perObject((shape: ObjectShape) =>
  [...new Set([...shape.required, ...(shape.facts.usualKeys ?? []), ...shape.keys])].map((name) => {
    const facts = shape.field(name)?.facts ?? {};
    const kind: Term['kind'] = facts.subject === 'hook-event' ? 'event' : 'key';
    return { name, facts, kind, detail: shape.required.includes(name) ? 'required' : undefined };
  }),
);

const fieldTerms = ({ document }: Point, shape: ObjectShape, site: Site, event: HookEvent | undefined): Term[] =>
  fieldsOf(shape)
    .filter(({ facts }) => isUseful(facts, document.place, event))
    .map(({ name, facts, kind, detail }) => ({
      name,
      kind,
      detail,
      deprecated: !!facts.deprecated,
      help: () => fieldHelp(name, facts, site),
    }));

function isUseful(facts: Facts, place: Place, event: HookEvent | undefined): boolean {
  if (facts.ignored || facts.aliasOf || !isInScope(facts.scopes ?? facts.effectScopes, place)) return false;
  if (facts.subject === 'hook-matcher') return event?.matcher.kind !== 'nothing';
  return facts.subject !== 'hook-condition' || event?.takesIf === true;
}

/** The keys of a record, where they stand for something. */
function recordTerms(point: Point, { keyShape }: ObjectShape, site: Site): Term[] {
  const subject = keyShape?.facts.subject;
  const terms = [...((subject && NAMES[subject]?.(point)) ?? []), ...choicesOf(keyShape, site)];
  if (subject !== 'env-name') return terms;
  return terms.filter(({ name }) => isInScope(environmentVariables().get(name)?.scopes, point.document.place));
}

function valueDraft(shape: ObjectShape, { name, kind }: Term, event: HookEvent | undefined): Draft {
  if (shape.keyShape?.facts.subject === 'env-name') {
    return { kind: 'blank', hasSuggestions: environmentVariables().get(name)?.values !== undefined };
  }
  return draftOf(shape.field(name), kind === 'event' ? HOOK_EVENTS.get(name) : event);
}
