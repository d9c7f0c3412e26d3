import * as z from 'zod/mini';
import type { ConfigDocument } from '../../documents/document';
import { alternatives, type Shape } from '../../shape/shape';
import type { Site } from '../../shape/site';
import type { ShapeFault } from '../../shape/validate';
import { setValue } from '../../syntax/json-edits';
import { replaceString } from '../../syntax/strings';
import { valueOf } from '../../syntax/tree';
import { nearest } from '../../text/nearest';
import { code } from '../../text/wording';
import { changeTo, removal, renameKey, rewrite } from '../fixes';
import type { Fix } from '../rule';

/** What the author most likely meant, where the schema accepts it. */
export function valueFixes(document: ConfigDocument, fault: ShapeFault): (Fix | undefined)[] {
  const { site } = fault;
  if (fault.kind === 'rejected-key') return [removal(document, site, 'Remove it')];
  if (fault.kind === 'missing-key') return [supplyKey(document, site, fault.key)];
  const { node, declared } = site;
  if (!declared) return [];
  if (node.kind === 'null') return [removal(document, site, 'Remove it')];
  const meant = node.kind === 'string' ? nearestValue(node.value, declared) : undefined;
  if (meant && node.kind === 'string') return [changeTo(meant, replaceString(document.text, node, meant))];
  const converted = conversions(valueOf(node)).find((value) => z.safeParse(declared.schema, value).success);
  const title = `Change to ${code(JSON.stringify(converted) ?? '')}`;
  return converted === undefined ? [] : [rewrite(document, site, title, converted)];
}

function nearestValue(written: string, shape: Shape): string | undefined {
  const values = alternatives(shape).flatMap((option) => (option.kind === 'values' ? option.values.map(String) : []));
  // `forked` and `maximum` are further from their values than a slip of the hand.
  const extended = values.filter((value) => written.toLowerCase().startsWith(value.toLowerCase()));
  return nearest(written, values) ?? (extended.length === 1 ? extended[0] : undefined);
}

function conversions(value: unknown): unknown[] {
  if (typeof value === 'number' || typeof value === 'boolean') return [String(value), [value]];
  if (Array.isArray(value)) return value.length === 1 ? value : [];
  if (typeof value !== 'string') return [[value]];
  if (/^(?:true|false)$/i.test(value)) return [value.toLowerCase() === 'true'];
  return /^-?\d+(?:\.\d+)?$/.test(value) ? [Number(value), [value]] : [`./${value}`, [value]];
}

function supplyKey(document: ConfigDocument, object: Site, key: string): Fix | undefined {
  const mistaken = object.shape?.facts.mistakenKeys ?? {};
  const misspelled = object.children.find(
    (child) => !child.declared && child.key && (mistaken[child.key.value] === key || nearest(child.key.value, [key])),
  );
  if (misspelled) return renameKey(document, misspelled, key);
  // A tag such as `type` follows from the other keys, when just one of its values makes the object valid.
  const field = object.shape?.kind === 'object' ? object.shape.field(key) : undefined;
  const { declared, node } = object;
  if (field?.kind !== 'values' || !declared) return undefined;
  const completed = (value: unknown) => ({ [key]: value, ...Object(valueOf(node)) });
  const [only, other] = field.values.filter((value) => z.safeParse(declared.schema, completed(value)).success);
  if (only === undefined || other !== undefined) return undefined;
  const title = `Add ${code(`${key}: ${String(only)}`)}`;
  const edit = document.facts.format === 'json' && setValue(document.text, node, [key], only);
  return edit ? { title, edits: [edit] } : rewrite(document, object, title, completed(only));
}
