import type { ConfigDocument } from '../../documents/document';
import { entrySpan, factsAt, isString, textAt, type Site } from '../../shape/site';
import { FENCE } from '../../syntax/frontmatter';
import { headingsIn } from '../../syntax/markdown';
import { maskSecrets } from '../../text/secrets';
import { span, type Span } from '../../text/span';
import { documentAt } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';

export interface OutlineItem {
  readonly name: string;
  readonly kind: Site['node']['kind'] | 'heading';
  readonly span: Span;
  /** The part to select when the item is picked. */
  readonly nameSpan: Span;
  readonly children: readonly OutlineItem[];
}

/** The keys of a file, then its headings. */
export function outline(workspace: Workspace, file: string): OutlineItem[] | undefined {
  const document = documentAt(workspace, file);
  if (!document) return undefined;
  const fields = document.root.children.map(itemOf);
  if (!document.frontmatter) return [...fields, ...sections(document)];
  const block = span(0, document.frontmatter.end + FENCE.length);
  return [
    { name: 'Frontmatter', kind: 'object', span: block, nameSpan: span(0), children: fields },
    ...sections(document),
  ];
}

function itemOf(site: Site, index: number): OutlineItem {
  const { key, node, children } = site;
  const whole = entrySpan(site);
  // What an alias stands for is written elsewhere.
  const own = children.filter((child) => entrySpan(child).start >= whole.start);
  return {
    name: shown(key?.value ?? labelOf(site) ?? String(index)),
    kind: node.kind,
    span: whole,
    nameSpan: (key ?? node).span,
    children: own.map(itemOf),
  };
}

/** What tells an entry of a list from its neighbours. Arguments and plain strings are left out, since they may be secrets. */
function labelOf(site: Site): string | undefined {
  if (isString(site)) return site.parent?.key?.value === 'args' ? undefined : factsAt(site).subject && site.node.value;
  return ['name', 'matcher', 'context', 'type'].map((key) => textAt(site, key)).find(Boolean);
}

const shown = (name: string) => maskSecrets(name).trim() || '""';

function sections({ text, body }: ConfigDocument): OutlineItem[] {
  const headings = headingsIn(text, body);
  let next = 0;
  const below = (level: number): OutlineItem[] => {
    const items: OutlineItem[] = [];
    for (let heading = headings[next]; heading && heading.level > level; heading = headings[next]) {
      next++;
      const children = below(heading.level);
      const end = Math.max(heading.span.end, (headings[next]?.span.start ?? body.end + 1) - 1);
      items.push({
        name: shown(heading.title),
        kind: 'heading',
        span: span(heading.span.start, end),
        nameSpan: heading.span,
        children,
      });
    }
    return items;
  };
  return below(0);
}
