import { satisfies } from 'compare-versions';
import { isString, keptAt, keptChildren, textAt } from '../../shape/site';
import { addTo } from '../../text/groups';
import { code } from '../../text/wording';
import { disabled, isActive } from '../entry';
import type { Plugin } from './plugin';
import type { PluginEntry } from './plugins';

interface Dependency {
  readonly id: string;
  /** The versions that will do. */
  readonly range: string | undefined;
}

/** A plugin loads only if all that it depends on do, each in a version that it accepts. */
export function withDependencies(entries: readonly PluginEntry[]): PluginEntry[] {
  const loaded = new Map(entries.filter(isActive).flatMap(({ id, plugin }) => (plugin ? [[id, plugin] as const] : [])));
  const dependents = new Map<string, string[]>();
  const failures = new Map<string, string>();
  for (const [id, plugin] of loaded) {
    for (const dependency of dependenciesOf(plugin)) {
      addTo(dependents, dependency.id, id);
      const failure = whyUnmet(dependency, loaded.get(dependency.id));
      if (failure && !failures.has(id)) failures.set(id, failure);
    }
  }
  // The loop also reaches what it adds, so a failure travels up a chain of any length.
  for (const failed of failures.keys()) {
    for (const id of dependents.get(failed) ?? []) if (!failures.has(id)) failures.set(id, notLoaded(failed));
  }
  return entries.map((entry) => {
    const failure = isActive(entry) && failures.get(entry.id);
    return failure ? { ...entry, ...disabled(failure) } : entry;
  });
}

const notLoaded = (id: string) => `it depends on ${code(id)}, which is not loaded`;

function whyUnmet({ id, range }: Dependency, needed: Plugin | undefined): string | undefined {
  if (!needed) return notLoaded(id);
  const [version] = needed.declarations.flatMap(({ site }) => textAt(site, 'version') ?? []);
  if (!range || (version && isInRange(version, range))) return undefined;
  return `it needs ${code(id)} in version ${code(range)}, which has ${version ? code(version) : 'no version'}`;
}

const PRERELEASE = /(?<=\d)-[\w.-]+/g;

/** As in npm, a range takes a prerelease only if it names one. */
function isInRange(version: string, range: string): boolean {
  const [release, releases] = [version.replace(PRERELEASE, ''), range.replace(PRERELEASE, '')];
  if (release !== version && releases === range) return false;
  try {
    return range === '*' || satisfies(release, releases);
  } catch {
    // No version fits a range that cannot be read.
    return false;
  }
}

function dependenciesOf({ id, declarations }: Plugin): Dependency[] {
  const ownMarketplace = id.slice(id.indexOf('@') + 1);
  return declarations
    .flatMap(({ site }) => keptChildren(keptAt(site, 'dependencies')))
    .map((site) => {
      // Claude Code takes no notice of a range at the end of a string.
      const [name, marketplace = ownMarketplace] = isString(site)
        ? site.node.value.replace(/@\^.*/, '').split('@')
        : [textAt(site, 'name'), textAt(site, 'marketplace')];
      return { id: `${name}@${marketplace}`, range: textAt(site, 'version') };
    });
}
