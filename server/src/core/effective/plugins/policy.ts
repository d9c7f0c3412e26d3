import { imitatesOfficialName, isOfficialMarketplaceName } from '#schemas/marketplace';
import { OWN_FILES } from '#schemas/settings/fields';
import type { Host } from '../../text/host';
import { code } from '../../text/wording';
import type { Configuration } from '../configuration';
import { disabled, invalid, type Fate } from '../entry';
import type { Marketplace, Source } from './marketplaces';

/** Why a marketplace is not taken for what its name says, if it is not. */
export function misnamed({ settings }: Configuration, { name, source, isLocal }: Marketplace): Fate | undefined {
  if (imitatesOfficialName(name) || (isOfficialMarketplaceName(name) && !isAnthropics(source))) {
    return invalid(`the name ${code(name)} makes its marketplace pass for one of Anthropic's`);
  }
  // What a repository declares has no say in this.
  const declared = settings.from(...OWN_FILES).values.extraKnownMarketplaces?.[name]?.source;
  return declared && !isLocal && identityOf(declared) !== identityOf(source)
    ? invalid(`\`extraKnownMarketplaces\` gives ${code(name)} another source than the one it was added from`)
    : undefined;
}

const OFFICIAL_ADDRESS = /^(?:www\.|ssh\.)?github\.com\/anthropics\//i;

function isAnthropics(source: Source): boolean {
  const address = addressOf(source) ?? '';
  return source.source !== 'url' && OFFICIAL_ADDRESS.test(address) && !address.includes('/../');
}

/** Of a marketplace that is written out in settings, the plugins may change. */
const identityOf = ({ source, repo, headers, ...others }: Source): string =>
  JSON.stringify([
    source,
    String(repo).toLowerCase(),
    Object.entries(headers ?? {}).toSorted(),
    ...['url', 'package', 'ref', 'path', 'sparsePaths', 'skipLfs'].map((key) => others[key]),
  ]);

/** Why managed settings keep out the plugins of a marketplace, if they do. */
export function marketplaceBan({ settings, workspace: { host } }: Configuration, source: Source): Fate | undefined {
  const { blockedMarketplaces: blocked, strictKnownMarketplaces: allowed } = settings.values;
  if (blocked?.some((entry) => fitsPattern(host, entry, source) ?? blocks(entry, source))) {
    return disabled('`blockedMarketplaces` in managed settings names its source');
  }
  return allowed && !allowed.some((entry) => fitsPattern(host, entry, source) ?? allows(entry, source))
    ? disabled('`strictKnownMarketplaces` in managed settings does not name its source')
    : undefined;
}

/** Undefined for an entry that is no regular expression. */
function fitsPattern(host: Host, entry: Source, source: Source): boolean | undefined {
  const address = addressOf(source);
  if (entry.source === 'hostPattern') return fitsRegex(host, entry.hostPattern, address?.split('/')[0]);
  if (entry.source === 'pathPattern') return !address && fitsRegex(host, entry.pathPattern, source.path);
  return undefined;
}

/** What tells apart the sources at one address, and those that have none. */
const DETAILS = ['ref', 'path', 'package', 'name'];

function allows(entry: Source, source: Source): boolean {
  // Case makes no difference to a repository on GitHub, but it does to `owner/*`.
  const ignoresCase = typeof entry.repo === 'string' && !entry.repo.endsWith('/*');
  const [wanted, actual] = [entry, source]
    .map(addressOf)
    .map((address) => (ignoresCase ? address?.toLowerCase() : address));
  return entry.source === source.source && covers(wanted, actual) && DETAILS.every((key) => entry[key] === source[key]);
}

/** A block holds for any way to reach its address, and for every branch or folder unless it names one. */
function blocks(entry: Source, source: Source): boolean {
  const [wanted, actual] = [entry, source].map((each) =>
    addressOf(each)
      ?.toLowerCase()
      .replaceAll(/^www\.|\/$/g, ''),
  );
  const isComparable = entry.source === source.source || wanted !== undefined;
  return (
    isComparable &&
    covers(wanted, actual) &&
    DETAILS.every((key) => entry[key] === undefined || entry[key] === source[key])
  );
}

const covers = (wanted: string | undefined, actual: string | undefined): boolean =>
  wanted?.endsWith('/*') ? actual?.startsWith(wanted.slice(0, -1)) === true : wanted === actual;

/** All before the path, in `https://host:443/` as in `git@host:`. */
const ORIGIN = /^(?:[\w+]+:\/\/)?(?:[^/@]*@)?(?<host>[^/:]*)(?::\d+\/|:?\/?)/;

/** `host/path`, however the address is spelled. */
function addressOf({ repo, url }: Source): string | undefined {
  if (typeof repo === 'string') return `github.com/${repo}`;
  return typeof url === 'string' ? url.replace(ORIGIN, '$<host>/').replace(/\.git$/, '') : undefined;
}

function fitsRegex(host: Host, regex: unknown, text: unknown): boolean {
  if (typeof regex !== 'string' || typeof text !== 'string') return false;
  try {
    const compiled = new RegExp(regex);
    return host.withinTimeLimit(() => compiled.test(text)) ?? false;
  } catch {
    return false;
  }
}
