import type { HookHandler } from '#schemas/hooks';
import type { ConfigDocument } from '../documents/document';
import { descendants, factsAt, keptAt, keyPath, textAt, type Site } from '../shape/site';
import { valueOf } from '../syntax/tree';
import { code } from '../text/wording';
import type { AgentEntry } from './components/agents';
import { skillLists, type SkillFile } from './components/skill-files';
import type { SkillEntry } from './components/skills';
import type { Configuration } from './configuration';
import { ACTIVE, firstWins, isLoaded, overridden, OWNERS, UNTRUSTED, type Entry, type Fate } from './entry';
import { hookLock } from './locks';
import { inlineObjects, type Plugin } from './plugins/plugin';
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

/** The hooks of settings and plugins. */
export const resolveSessionHooks = (configuration: Configuration): HookEntry[] => [
  ...settingsHooks(configuration),
  ...configuration.activePlugins.flatMap((plugin) => pluginHooks(configuration, plugin)),
];

/** Those of the session, then those that a skill or an agent brings while it runs. */
export function resolveHooks(configuration: Configuration): HookEntry[] {
  const { sessionHooks, agents } = configuration;
  // Few skills have any, and settling them all is costly.
  const skills = skillLists(configuration).some((list) => list.some(hasHooks)) ? configuration.skills : [];
  const owners = [
    ...skills.filter(hasHooks),
    ...agents.filter(({ document, isPlaceholder }) => !isPlaceholder && document.sites('hook-handler').length > 0),
  ];
  return [...sessionHooks, ...owners.filter(isLoaded).flatMap((owner) => frontmatterHooks(configuration, owner))];
}

const hasHooks = ({ text }: SkillFile) => text.hasHooks;

function settingsHooks(configuration: Configuration): HookEntry[] {
  const hooks = configuration.settings.files
    .toReversed()
    .flatMap((document) => hooksIn(document, document.root, hookLock(configuration, document.place.scope) ?? ACTIVE));
  return firstWins(
    hooks,
    ({ event, matcher, handler }) => JSON.stringify([event, matcher ?? '', handler]),
    ({ scope }) => `runs once, as ${OWNERS[scope]} hook`,
  );
}

function frontmatterHooks(
  configuration: Configuration,
  { document, name, scope, plugin }: SkillEntry | AgentEntry,
): HookEntry[] {
  const isAgent = document.place.kind === 'agent';
  const waiting: Fate =
    isAgent && scope === 'project' && !configuration.trusted
      ? UNTRUSTED
      : { status: 'conditional', reason: `waits for the ${document.facts.noun} ${code(name)} to run` };
  const hooks = hooksIn(document, document.root, hookLock(configuration, scope, plugin) ?? waiting, name);
  return hooks.map((hook) => (isAgent && hook.event === 'Stop' ? { ...hook, event: 'SubagentStop' } : hook));
}

/** The handlers at any depth below `holder`. `fate` is that of the ones that Claude Code can read. */
export function hooksIn(document: ConfigDocument, holder: Site, fate: Fate, owner?: string): HookEntry[] {
  return descendants(holder)
    .filter((site) => factsAt(site).subject === 'hook-handler')
    .map((site) => {
      const origin = written(document, site);
      const event = keyPath(site).at(-2) ?? '';
      const matcher = textAt(site.parent?.parent, 'matcher');
      const handler = valueOf(site.node) as HookHandler;
      return { ...origin, event, matcher, handler, owner, ...(lossOf(origin) ?? fate) };
    });
}

/** The catalog's entry replaces the plugin's own hooks, event by event. A list of hooks there is ignored. */
function pluginHooks(configuration: Configuration, plugin: Plugin): HookEntry[] {
  const fate = hookLock(configuration, 'plugin', plugin) ?? ACTIVE;
  const inline = (declaration: Written) =>
    inlineObjects(declaration, 'hooks').flatMap((site) => hooksIn(declaration.document, site, fate, plugin.name));
  const listed =
    plugin.listing && keptAt(plugin.listing.site, 'hooks')?.node.kind === 'object' ? inline(plugin.listing) : [];
  const own = [
    ...plugin.documents('plugin-hooks').flatMap(({ document }) => hooksIn(document, document.root, fate, plugin.name)),
    ...plugin.declarations.filter((each) => each !== plugin.listing).flatMap(inline),
  ];
  const replacing = new Map(listed.filter(isLoaded).map((hook) => [hook.event, hook]));
  return [
    ...listed,
    ...own.map((hook) => {
      const winner = isLoaded(hook) && replacing.get(hook.event);
      return winner ? { ...hook, ...overridden(winner, "overridden by the plugin's entry in its marketplace") } : hook;
    }),
  ];
}

/** What a handler runs, calls or asks, whatever its form. */
export function hookAction(handler: unknown): string {
  const { command, args, url, prompt, server, tool } = Object(handler) as Record<string, unknown>;
  const words = [command, args, url, prompt, server, tool].flat().filter((word) => typeof word === 'string');
  return words.length > 0 ? words.join(' ') : JSON.stringify(handler);
}
