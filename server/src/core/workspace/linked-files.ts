import type { ConfigDocument } from '../documents/document';
import { excerpt, type Excerpt } from '../documents/excerpt';
import { lineage } from '../shape/site';
import { dirname, resolve } from '../text/paths';
import { matchesFrom } from '../text/search';
import { span, type Span } from '../text/span';
import { locate } from './locate';
import { localSource } from './plugin-layout';
import type { Workspace } from './workspace';

/** A file or folder that the Markdown of a skill, a command or an agent points at. */
export interface BodyPath {
  /** A Markdown link, or a path that starts with a variable such as `${CLAUDE_SKILL_DIR}`. */
  readonly via: 'link' | 'variable';
  readonly span: Span;
  readonly target: string;
}

const LINK_LEAD = '](';
const LINK = /\]\((?![a-z][\w+.-]*:|[/~#$])([^\s()<>#?]+)(?=(?:#[^\s)]*)?(?: +"[^"\n]*")?\))/iy;
const VARIABLE_PATH = /\$\{CLAUDE_\w+\}\/(?:[^\s"'`()[\],;:|&#]*[^\s"'`()[\],;:|&#.!?])?/y;

/** Those in code blocks too, so that finding them costs no parse. */
export function bodyPaths(workspace: Workspace, document: ConfigDocument): BodyPath[] {
  const { text, body, file } = document;
  const paths: BodyPath[] = [];
  for (const { index, 1: path = '' } of matchesFrom(text, body.start, LINK_LEAD, LINK)) {
    const start = index + LINK_LEAD.length;
    paths.push({ via: 'link', span: span(start, start + path.length), target: resolve(dirname(file), decoded(path)) });
  }
  for (const { index, 0: path } of matchesFrom(text, body.start, '${CLAUDE_', VARIABLE_PATH)) {
    const located = locate(workspace, document, path, { part: 'body', hasShell: false });
    if (located) paths.push({ via: 'variable', span: span(index, index + path.length), target: located.target });
  }
  return paths;
}

function decoded(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

/** A path in a plugin's manifest or in a marketplace. */
export interface ComponentPath extends Excerpt {
  readonly target: string;
  /** The folder that it starts from, and may not leave: the plugin's, or for an entry's `source` the marketplace's. */
  readonly root: string;
}

/** Without those of a plugin that is fetched from elsewhere. */
export function componentPaths(document: ConfigDocument): ComponentPath[] {
  return document.strings('component-path').flatMap((site) => {
    const { kind, root } = document.place;
    const entry = kind === 'marketplace' ? lineage(site).at(-3) : undefined;
    const plugin = entry ? localSource(document, entry) : root;
    const isSource = site.parent === entry && site.key?.value === 'source';
    if (!plugin || (!isSource && /^https?:/.test(site.node.value))) return [];
    const place = isSource ? { root, target: plugin } : { root: plugin, target: resolve(plugin, site.node.value) };
    return { ...excerpt(document, site), ...place };
  });
}
