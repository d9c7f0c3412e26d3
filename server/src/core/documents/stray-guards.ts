import { HOOK_EVENTS } from '#schemas/catalog/events';
import { factsAt, writtenAt, type Site } from '../shape/site';

/**
 * Hooks that may be meant to block calls, written where they would never run. Rather than run unguarded, Claude Code
 * treats each as a malformed `PreToolUse` hook. `groupsCount` adds anything that merely looks like a group of hooks.
 */
export function strayGuards(site: Site, groupsCount: boolean): Site[] {
  if (site.shape?.kind === 'any' || site.discard === 'repeated') return [];
  if (!site.declared && (isGuardEvent(site) || (groupsCount && isLooseGroup(site)))) return [site];
  if (groupsCount && holdsEvents(site) && looksLikeGroup(site)) return [site];
  const suspects = site.children.filter((child) => !child.declared || child.children.length > 0);
  return suspects.flatMap((child) => strayGuards(child, groupsCount));
}

function isGuardEvent({ key, node }: Site): boolean {
  const isEmpty = node.kind === 'null' || (node.kind === 'array' && node.items.length === 0);
  return !isEmpty && HOOK_EVENTS.get(key?.value ?? '')?.failsClosed === true;
}

const looksLikeGroup = (site: Site) => {
  const handlers = writtenAt(site, 'hooks');
  return handlers?.node.kind === 'array' && handlers.children.length > 0;
};

/** Under the name of an event, or in a list among the events, it is plain that a group is not a guard. */
function isLooseGroup(site: Site): boolean {
  const list = site.key ? undefined : site.parent;
  const isAccountedFor = HOOK_EVENTS.has((list ?? site).key?.value ?? '') || (list?.parent && holdsEvents(list.parent));
  return !isAccountedFor && looksLikeGroup(site);
}

/** Whether this is the object whose keys are hook events. */
export const holdsEvents = (site: Site): boolean =>
  factsAt(site).subject === 'hook-events' && site.node.kind === 'object';
