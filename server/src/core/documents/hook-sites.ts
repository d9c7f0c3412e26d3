import { HOOK_EVENTS, type HookEvent } from '#schemas/catalog/events';
import { factsAt, lineage, type Site } from '../shape/site';

/** The event under which a group, a handler or one of their fields stands. */
export function eventOf(site: Site): (HookEvent & { readonly name: string }) | undefined {
  const name = lineage(site).find((each) => factsAt(each).subject === 'hook-event')?.key?.value ?? '';
  const event = HOOK_EVENTS.get(name);
  return event && { ...event, name };
}
