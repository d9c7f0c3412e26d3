import { HOOK_EVENTS } from '#schemas/catalog/events';
import { COMPONENT_FIELDS } from '#schemas/plugin';
import type { ConfigDocument } from '../../documents/document';
import { keptAt, keyPath } from '../../shape/site';
import { invalid, type Fate } from '../entry';
import { droppedFile, valueAt } from '../written';
import type { Plugin } from './plugin';

/** What costs the whole plugin, if anything does. */
export function faultOf(plugin: Plugin): Fate | undefined {
  const { manifest, listing } = plugin;
  if (plugin.documents('plugin-hooks').some(({ document }) => losesGuard(document))) {
    return invalid('one of its hooks that guard tool calls is malformed or misplaced');
  }
  if (!manifest) return undefined;
  if (manifest.dropped) return droppedFile(manifest);
  const isDefinedByListing =
    valueAt(listing?.site, 'strict') === false &&
    Object.keys(COMPONENT_FIELDS).some((key) => keptAt(listing?.site, key));
  return isDefinedByListing ? invalid('it has a manifest, though its entry in the marketplace defines it') : undefined;
}

const isGuardEvent = (event = '') => HOOK_EVENTS.get(event)?.failsClosed;

/** A guard outside the file's `hooks`, or a fault in one inside. */
const losesGuard = ({ root, losses }: ConfigDocument): boolean =>
  root.children.some(({ key }) => isGuardEvent(key?.value)) ||
  losses.some(({ fault }) => isGuardEvent(keyPath(fault.site)[1]));
