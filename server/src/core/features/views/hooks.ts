import { HOOK_EVENTS, type HandlerType } from '#schemas/catalog/events';
import type { Configuration } from '../../effective/configuration';
import { hookAction, type HookEntry } from '../../effective/hooks';
import { entrySpan, textAt, writtenAt } from '../../shape/site';
import { groupBy } from '../../text/groups';
import { basename } from '../../text/paths';
import { maskValue } from '../../text/secrets';
import { code } from '../../text/wording';
import { canBeTried } from '../hook-trial/hooks';
import { dotted } from '../phrases';
import { droppedFiles, entryItem, group } from './entries';
import type { Item, Region, View } from './item';
import { paged, withLosers } from './lists';

const ICONS: ReadonlyMap<string | undefined, string> = new Map<HandlerType, string>([
  ['command', 'terminal'],
  ['http', 'globe'],
  ['mcp_tool', 'plug'],
  ['prompt', 'comment'],
  ['agent', 'hubot'],
]);

export const hooksView: View = (configuration) => {
  const { hooks } = configuration;
  const files = hooks.map(({ document }) => document);
  return [...droppedFiles(configuration, files), ...eventItems(configuration, hooks)];
};

export function eventItems(configuration: Configuration, hooks: readonly HookEntry[]): Item[] {
  const byEvent = groupBy(hooks, ({ event }) => event);
  const events = [...new Set([...HOOK_EVENTS.keys(), ...byEvent.keys()])].filter((event) => byEvent.has(event));
  return paged(events, (event) => {
    const entries = byEvent.get(event) ?? [];
    return {
      ...group(event, 'symbol-event', entries, () => withLosers(entries, (hook) => hookItem(configuration, hook))),
      tooltip: () => [HOOK_EVENTS.get(event)?.help],
      isExpanded: true,
    };
  });
}

function hookItem(configuration: Configuration, hook: HookEntry): Item {
  const { matcher, site, owner, status } = hook;
  const action = hookAction(maskValue(hook.handler));
  const condition = textAt(site, 'if');
  const type = textAt(site, 'type');
  return entryItem(configuration, hook, {
    key: `${matcher} ${action}`,
    label: type === 'command' ? withoutFolders(action) : action,
    description: dotted(status === 'active' && owner, matcher),
    tooltip: () => [
      code(action),
      matcher && `**Matcher:** ${code(matcher)}`,
      condition && `**Only if:** ${code(condition)}`,
    ],
    icon: ICONS.get(type),
    covers: () => regionsOf(hook),
    actions: canBeTried(hook) ? ['try-hook'] : undefined,
  });
}

/** The name of a script says more than its folders, which would push it out of sight. */
const withoutFolders = (command: string): string =>
  command.replaceAll(/\S+/g, (word) => {
    const name = basename(word).replace(/["']$/, '');
    return word.includes('/') && !word.includes('://') && /^[\w-][\w.-]*\.\w+$/.test(name) ? name : word;
  });

/** The handler, its matcher and the name of its event. */
function regionsOf({ file, span, site }: HookEntry): Region[] {
  const matcherGroup = site.parent?.parent;
  const matcher = writtenAt(matcherGroup, 'matcher');
  return [span, matcher && entrySpan(matcher), matcherGroup?.parent?.key?.span].flatMap((each) =>
    each ? { file, span: each } : [],
  );
}
