import type { Host } from '../../text/host';
import type { Configuration } from '../configuration';
import { disabled, type Fate } from '../entry';
import type { Source } from './marketplaces';

/** Why managed settings keep out the plugins of a marketplace, if they do. */
export function marketplaceBan({ settings, workspace: { host } }: Configuration, source: Source): Fate | undefined {
  const { blockedMarketplaces: blocked, strictKnownMarketplaces: allowed } = settings.values;
  if (blocked?.some((pattern) => matches(host, pattern, source, 'blocks'))) {
    return disabled('`blockedMarketplaces` in managed settings names its source');
  }
  return allowed && !allowed.some((pattern) => matches(host, pattern, source, 'allows'))
    ? disabled('`strictKnownMarketplaces` in managed settings does not name its source')
    : undefined;
}

function matches(host: Host, pattern: Source, source: Source, effect: 'allows' | 'blocks'): boolean {
  if (pattern.source === 'hostPattern') return fitsRegex(host, pattern.hostPattern, hostOf(source));
  if (pattern.source === 'pathPattern')
    return fitsRegex(host, pattern.pathPattern, addressOf(source) ? undefined : source.path);
  // A block that names no branch or folder holds for them all.
  const agrees = (key: string) => pattern[key] === source[key] || (effect === 'blocks' && pattern[key] === undefined);
  const [wanted, actual] = [addressOf(pattern), addressOf(source)];
  const isSamePlace = wanted?.endsWith('/*') ? actual?.startsWith(wanted.slice(0, -1)) : wanted === actual;
  const isSameKind = pattern.source === source.source || (effect === 'blocks' && wanted !== undefined);
  return isSameKind && isSamePlace === true && ['ref', 'path', 'package', 'name'].every(agrees);
}

/** `host/path`, however the address is spelled. */
function addressOf({ repo, url }: Source): string | undefined {
  if (typeof repo === 'string') return `github.com/${repo}`;
  return typeof url === 'string'
    ? url
        .replace(/^(?:[\w+]+:\/\/)?(?:[^/@]*@)?([^/:]*):?/, '$1/')
        .replace('//', '/')
        .replace(/\.git$/, '')
    : undefined;
}

const hostOf = (source: Source) => addressOf(source)?.split('/')[0];

function fitsRegex(host: Host, regex: unknown, text: unknown): boolean {
  if (typeof regex !== 'string' || typeof text !== 'string') return false;
  try {
    const compiled = new RegExp(regex);
    return host.withinTimeLimit(() => compiled.test(text)) ?? false;
  } catch {
    return false;
  }
}
