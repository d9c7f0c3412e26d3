import { HOOK_EVENTS } from '#schemas/catalog/events';
import type { HookHandler } from '#schemas/hooks';
import { configurationFor, type Configuration } from '../../effective/configuration';
import { hooksIn, type HookEntry } from '../../effective/hooks';
import { ACTIVE } from '../../effective/entry';
import { lineage } from '../../shape/site';
import { documentAt } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';

export type CommandHandler = Extract<HookHandler, { type: 'command' }>;

export interface CommandHook extends HookEntry {
  readonly handler: CommandHandler;
  readonly configuration: Configuration;
}

/** A handler that is well-formed can be tried, even while a fault elsewhere costs its whole file. */
export const canBeTried = (hook: HookEntry): hook is HookEntry & { handler: CommandHandler } =>
  hook.document.isIntact &&
  HOOK_EVENTS.has(hook.event) &&
  !hook.document.losses.some(({ fault }) => lineage(fault.site).includes(hook.site)) &&
  hook.handler.type === 'command';

/** The command hooks of a file, in the order of its text. */
export function commandHooks(workspace: Workspace, file: string): CommandHook[] {
  const document = documentAt(workspace, file);
  if (!document?.sites('hook-handler').length) return [];
  const configuration = configurationFor(workspace, document);
  // A plugin that is being written is part of no configuration yet.
  return hooksIn(document, document.root, ACTIVE)
    .filter(canBeTried)
    .map((hook) => ({ ...hook, configuration }));
}

/** The hook with what the other files make of it. It costs a reading of every skill, so it is asked for one hook only. */
export function inEffect(hook: CommandHook): CommandHook {
  const entry = hook.configuration.hooks.find(({ file, span }) => file === hook.file && span.start === hook.span.start);
  return entry ? { ...hook, status: entry.status, reason: entry.reason, event: entry.event } : hook;
}
