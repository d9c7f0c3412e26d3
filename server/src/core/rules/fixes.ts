import { ConfigDocument } from '../documents/document';
import { writtenAt, type Site } from '../shape/site';
import { yamlPackage } from '../syntax/full-yaml';
import { readJson } from '../syntax/json';
import { removeEntries, replaceValue, setValue } from '../syntax/json-edits';
import { replaceString } from '../syntax/strings';
import { valueOf } from '../syntax/tree';
import { lineAround, lineBreakOf } from '../text/lines';
import { applyEdits, editBetween, slice, span, type TextEdit } from '../text/span';
import { code } from '../text/wording';
import type { Fix } from './rule';

// Fixes that several rules offer, for JSON and YAML alike.

export const changeTo = (replacement: string, edit: TextEdit): Fix => ({
  title: `Change to ${code(replacement)}`,
  edits: [edit],
});

/** Undefined when the object has that key already, as the rename would then hide one of the two values. */
export function renameKey(document: ConfigDocument, { key, parent }: Site, name: string): Fix | undefined {
  if (!key || writtenAt(parent, name)) return undefined;
  return unlessFatal(document, changeTo(name, replaceString(document.text, key, name)));
}

/** A value that was ignored under a wrong key may cost the whole file under the right one. */
function unlessFatal({ file, place, text, dropped }: ConfigDocument, fix: Fix): Fix | undefined {
  const fixed = new ConfigDocument(file, place, { text: applyEdits(text, fix.edits ?? []) });
  return dropped || !fixed.dropped ? fix : undefined;
}

/** Writes `value` where the site's value stands. */
export function rewrite(document: ConfigDocument, { node, key }: Site, title: string, value: unknown): Fix | undefined {
  const { text } = document;
  if (document.facts.format === 'json') return { title, edits: [replaceValue(text, node, value)] };
  const written = slice(text, node.span);
  if (/(?:^|\s)#/.test(written)) return undefined;
  const lead = text.slice(lineAround(text, node.span.start).start, node.span.start);
  const startsBlock = /^[\s-]*$/.test(lead) && !/^[[{]/.test(written);
  const yaml = startsBlock ? yamlPackage().stringify(value, { lineWidth: 0 }).trimEnd() : JSON.stringify(value);
  const gap = written === '' && key && !lead.endsWith(' ') ? ' ' : '';
  return {
    title,
    edits: [{ span: node.span, text: gap + yaml.replaceAll('\n', lineBreakOf(text) + ' '.repeat(lead.length)) }],
  };
}

export function removal(document: ConfigDocument, site: Site, title: string): Fix | undefined {
  const edits = removalEdits(document, site);
  return edits && { title, edits, discards: true };
}

function removalEdits({ text, frontmatter }: ConfigDocument, site: Site): TextEdit[] | undefined {
  const { parent } = site;
  if (parent?.node.kind !== 'object' && parent?.node.kind !== 'array') return undefined;
  if (/[[{]/.test(text[parent.node.span.start] ?? ''))
    return removeEntries(parent.node, new Set([parent.children.indexOf(site)]));
  const start = (site.key ?? site.node).span.start;
  const firstLine = lineAround(text, start);
  // The first key of a list item shares its line with the dash.
  if (site.key && text.slice(firstLine.start, start).trim() !== '') {
    const next = parent.children[1]?.key;
    return next && [{ span: span(start, next.span.start), text: '' }];
  }
  const end = lineAround(text, Math.max(start, site.node.span.end)).end + lineBreakOf(text).length;
  return [{ span: span(firstLine.start, Math.min(end, frontmatter?.end ?? text.length)), text: '' }];
}

/** Moves a key of a JSON file to a path from the file's root, unless a value stands there. */
export function moveKey(document: ConfigDocument, site: Site, path: readonly string[]): Fix | undefined {
  const edits = removalEdits(document, site);
  if (!edits || document.facts.format !== 'json' || writtenAt(document.root, ...path)) return undefined;
  const without = applyEdits(document.text, edits);
  const addition = setValue(without, readJson(without).root, path, valueOf(site.node));
  if (!addition) return undefined;
  const edit = editBetween(document.text, applyEdits(without, [addition]));
  return unlessFatal(document, { title: `Move to ${code(path.join('.'))}`, edits: [edit] });
}
