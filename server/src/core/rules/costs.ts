import type { ConfigDocument } from '../documents/document';
import type { Loss } from '../documents/losses';
import { factsAt, writtenAt, type Site } from '../shape/site';
import { code, counted, listed } from '../text/wording';

/** What Claude Code does about a loss, as the start of a sentence. */
export function costOf(document: ConfigDocument, lost: Loss['lost']): string {
  if (lost === 'file') return costOfFile(document);
  return `${readerOf(document)} ignores ${listed(lost.map(nameOfLost)) || 'this'}`;
}

export const readerOf = ({ place }: ConfigDocument): string =>
  place.kind === 'team-config' ? 'claude-config' : 'Claude Code';

function costOfFile(document: ConfigDocument): string {
  const { place, root, facts, losses } = document;
  if (place.kind === 'plugin-hooks' && losses.length > 0) return 'Claude Code does not load this plugin';
  if (place.kind !== 'settings') return `${readerOf(document)} does not load this ${facts.noun}`;
  const denyRules = writtenAt(root, 'permissions', 'deny')?.children.length;
  const guards = denyRules ? `, and its ${counted(denyRules, 'deny rule')} with it` : '';
  return `Claude Code ignores this whole file${guards}`;
}

function nameOfLost(site: Site): string {
  const { subject } = factsAt(site);
  if (subject === 'hook-handler') return 'this hook';
  if (subject === 'hook-group') return 'this group of hooks';
  if (subject === 'mcp-server-definition') return 'this server';
  return site.key ? code(site.key.value) : 'this entry';
}

/** What it costs when none of a file's data can be read. */
export function costOfUnreadData(document: ConfigDocument): string {
  if (document.place.kind === 'settings' && document.place.scope === 'managed') {
    return 'Claude Code cannot read this policy, and may refuse to start';
  }
  if (document.facts.format === 'json' || document.place.kind === 'agent') return costOfFile(document);
  const consequence = document.place.kind === 'rule' ? ', so the rule always loads' : '';
  return `Claude Code ignores all of this frontmatter${consequence}`;
}
