import { matchesWildcard, parseWildcard, type Wildcard } from './wildcard';

const PREFIX = 'domain:';

/** The content of a `WebFetch(domain:…)` rule. */
export interface DomainPattern {
  /** Whether one or more labels come first, as for `*.example.com` and `*`. */
  readonly subdomains: boolean;
  /** A star in one of these stays within its label. */
  readonly labels: readonly Wildcard[];
}

const labelsOf = (host: string): string[] => host.toLowerCase().replace(/\.$/, '').split('.');

export function parseDomainPattern(content: string): DomainPattern | undefined {
  if (!content.startsWith(PREFIX)) return undefined;
  const labels = labelsOf(content.slice(PREFIX.length));
  const subdomains = labels[0] === '*';
  return { subdomains, labels: labels.slice(subdomains ? 1 : 0).map(parseWildcard) };
}

export function matchesDomain({ subdomains, labels }: DomainPattern, host: string): boolean {
  const given = labelsOf(host);
  const extra = given.length - labels.length;
  const fits = subdomains ? extra > 0 : extra === 0;
  return fits && labels.every((label, index) => matchesWildcard(label, given[extra + index] ?? ''));
}
