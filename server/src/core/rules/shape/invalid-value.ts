import type { ConfigDocument } from '../../documents/document';
import { isQuotedSwitch, standInFor, withholder } from '../../documents/fail-closed';
import { describeFault, type Loss } from '../../documents/losses';
import type { Site } from '../../shape/site';
import type { ShapeFault } from '../../shape/validate';
import { addTo } from '../../text/groups';
import { code, listed } from '../../text/wording';
import { costOf } from '../costs';
import { settings } from '../examples';
import { misshapenHook } from '../hooks/misshapen';
import type { Finding, Rule } from '../rule';
import { whyUnread } from '../syntax/unread-frontmatter';
import { valueFixes } from './value-fixes';

export const invalidValue: Rule = {
  code: 'invalid-value',
  severity: 'error',
  explanation:
    'A value has the wrong type or is not one that its key takes, or a required key is missing. The message says what that costs: for most settings, and for hooks on `PreToolUse` and `PermissionRequest`, it is the whole file.',
  wrong: settings({ cleanupPeriodDays: '30', permissions: { deny: ['Read(.env)'] } }),
  right: settings({ cleanupPeriodDays: 30, permissions: { deny: ['Read(.env)'] } }),
  check(document) {
    // Where the frontmatter is not read, that its fields are missing is no news.
    if (document.losses.length === 0 || (document.facts.format === 'frontmatter' && whyUnread(document))) return [];
    return document.losses.flatMap(({ fault, lost }) =>
      fault.kind === 'stray-guard' ? [] : describe(document, fault, lost),
    );
  },
};

/** What a repository of agents has for its readers. */
const NOTE_FILE = /\/(?:README|CONTRIBUTING|CHANGELOG|CODE_OF_CONDUCT|LICENSE|CLAUDE|AGENTS)\.md$|\/\.github\//i;

function describe(document: ConfigDocument, fault: ShapeFault, lost: Loss['lost']): Finding {
  const { span, cause } = describeFault(fault);
  const misshapen = misshapenHook(document, fault);
  const { scope } = document.place;
  const [first] = lost === 'file' || document.dropped ? [] : lost;
  const standIn = first && standInFor(first, scope);
  const cost =
    standIn === undefined ? costOf(document, lost) : `Claude Code uses ${code(JSON.stringify(standIn))} instead`;
  const isNote = document.place.kind === 'agent' && !document.frontmatter && NOTE_FILE.test(document.file);
  return {
    span,
    severity: isNote || (first && isQuotedSwitch(first, scope)) ? 'hint' : 'error',
    message: `${cost}${first ? withheldWith(document, first) : ''}: ${misshapen?.cause ?? cause}.`,
    fixes: () => (misshapen ? [misshapen.fix()] : valueFixes(document, fault)),
  };
}

/** The grants that go with an unreadable list of restrictions, as the end of a clause. */
function withheldWith(document: ConfigDocument, lost: Site): string {
  const list = lost.key ? lost : lost.parent;
  const grants = list && document.derive(withheldGrants).get(list);
  return grants ? `, and withholds ${listed(grants.map(code))}` : '';
}

/** The keys of the grants, by the list that costs them. */
function withheldGrants({ allSites, place }: ConfigDocument): ReadonlyMap<Site, string[]> {
  const grants = new Map<Site, string[]>();
  for (const site of allSites) {
    const list = site.discard === 'withheld' && withholder(site, place.scope);
    if (list && site.key) addTo(grants, list, site.key.value);
  }
  return grants;
}
