import type { HookHandler } from '#schemas/hooks';
import type { ConfigDocument } from '../documents/document';
import { keyPath, textAt } from '../shape/site';
import { valueOf } from '../syntax/tree';
import type { Configuration } from './configuration';
import { ACTIVE, disabled, firstWins, OWNERS, type Entry, type Fate } from './entry';
import { pluginOnlyLock } from './locks';
import { lossOf, written, type Written } from './written';

/** One handler. Its site's grandparent is the group that holds the matcher. */
export interface HookEntry extends Entry, Written {
  readonly event: string;
  readonly matcher: string | undefined;
  /** As written, so it may have any form when the status is `invalid`. */
  readonly handler: HookHandler;
  /** The name of the plugin, skill or agent that brings it. */
  readonly owner?: string;
}

export function settingsHooks(configuration: Configuration): HookEntry[] {
  return firstWins(
    configuration.settings.files
      .toReversed()
      .flatMap((document) => hooksIn(document, lockOf(configuration, document) ?? ACTIVE)),
    ({ event, matcher, handler }) => JSON.stringify([event, matcher ?? '', handler]),
    ({ scope }) => `runs once, as ${OWNERS[scope]} hook`,
  );
}

function hooksIn(document: ConfigDocument, fate: Fate): HookEntry[] {
  return document.sites('hook-handler').map((site) => {
    const origin = written(document, site);
    const [event = '', matcher] = [keyPath(site).at(-2), textAt(site.parent?.parent, 'matcher')];
    return { ...origin, event, matcher, handler: valueOf(site.node) as HookHandler, ...(lossOf(origin) ?? fate) };
  });
}

function lockOf(configuration: Configuration, { place: { scope } }: ConfigDocument): Fate | undefined {
  const { settings } = configuration;
  const switchedBy = settings.values.disableAllHooks ? settings.originOf('disableAllHooks')?.scope : undefined;
  if (switchedBy && (switchedBy === 'managed' || scope !== 'managed')) {
    return disabled(`${OWNERS[switchedBy]} settings set \`disableAllHooks\``);
  }
  if (settings.values.allowManagedHooksOnly && scope !== 'managed') {
    return disabled('managed settings set `allowManagedHooksOnly`');
  }
  return pluginOnlyLock(configuration, 'hooks', scope);
}
