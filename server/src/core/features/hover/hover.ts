import { keySite } from '../../documents/document';
import { factsAt, siteAt, type Site } from '../../shape/site';
import type { StringNode } from '../../syntax/tree';
import { lineAround } from '../../text/lines';
import { slice, span, touches, type Span } from '../../text/span';
import { documentAt } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';
import { paragraphs } from '../phrases';
import { choicesOf } from '../vocabulary/fields';
import { NAMES } from '../vocabulary/subjects';
import { takesImports, usageAt } from '../vocabulary/substitutions';
import type { Point } from '../vocabulary/term';
import { explainFate, type LinkTo } from './fate';
import { explainField } from './field';
import { importHover } from './import';
import { valueHover } from './value';
import { SUBSTITUTION, substitutionHover, termHover, matchAt, type Hover } from './words';

/** Explains what stands at `offset`. All text from files is escaped in it, and secrets are masked. */
export function hover(workspace: Workspace, file: string, offset: number, linkTo: LinkTo): Hover | undefined {
  const document = documentAt(workspace, file);
  if (!document || document.refusal) return undefined;
  const point = { workspace, document, offset };
  if (document.hasBody && offset >= document.body.start) return proseHover(point);

  const site = siteAt(document.root, offset);
  const key = site.key && touches(site.key.span, offset) ? site.key : undefined;
  const isOnScalar = site.node.kind !== 'object' && site.node.kind !== 'array' && touches(site.node.span, offset);
  if (!key && !isOnScalar) return undefined;
  const meaning = key ? keyHover(point, site, key) : valueHover(point, site);
  const fate = explainFate(point, linkTo);
  if (!fate) return meaning;
  return {
    span: meaning?.span ?? (key ?? site.node).span,
    markdown: paragraphs(fate, meaning && '---', meaning?.markdown),
  };
}

function keyHover(point: Point, site: Site, key: StringNode): Hover | undefined {
  const name = keySite(site);
  const subject = name && factsAt(name).subject;
  const terms = [...((subject && NAMES[subject]?.(point)) ?? []), ...choicesOf(name?.declared, site)];
  const markdown = explainField(point.document, site);
  return termHover({ text: key.value, span: key.span }, terms) ?? (markdown ? { span: key.span, markdown } : undefined);
}

function proseHover(point: Point): Hover | undefined {
  const { document, offset } = point;
  const imported = takesImports(document) ? importHover(point) : undefined;
  if (imported) return imported;
  const line = lineAround(document.text, offset);
  const inFile = ({ start, end }: Span) => span(line.start + start, line.start + end);
  return substitutionHover(point, matchAt(slice(document.text, line), SUBSTITUTION, offset, inFile), usageAt(document));
}
