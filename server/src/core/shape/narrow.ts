import * as z from 'zod/mini';
import { withFacts } from '#schemas/facts';
import { memberOf, valueOf, type Node } from '../syntax/tree';
import { perObject, perString, remembered } from '../text/memo';
import { shapeOf, type ObjectShape, type Shape, type UnionShape } from './shape';

/** The option of a union that the author of `node` meant. A union stays as it is when none has the node's kind. */
export function narrow(shape: Shape, node: Node): Shape {
  if (shape.kind !== 'union') return shape;
  const candidates = optionsByKind(shape)(node.kind);
  const first = candidates[0] ?? shape;
  if (candidates.length < 2) return first;
  const objects = candidates.filter((option) => option.kind === 'object');
  const tag = shape.discriminator ?? commonTag(objects);
  const tagged = tag === undefined ? candidates : objects.filter((option) => takesTag(option, tag, node));
  if (tag !== undefined && tagged.length === 0)
    return remembered(untaggedShapes, shape, () => untagged(shape, objects, tag));
  if (tagged.length === 1) return tagged[0] ?? first;
  const value = valueOf(node);
  return tagged.find((option) => z.safeParse(option.schema, value).success) ?? tagged[0] ?? first;
}

const optionsByKind = perObject(({ options }: UnionShape) =>
  perString((kind: Node['kind']) => options.filter((option) => takesKind(option, kind))),
);

function takesKind(shape: Shape, kind: Node['kind']): boolean {
  if (shape.kind === 'values') return shape.values.some((value) => typeof value === kind);
  return shape.kind === 'any' || shape.kind === kind;
}

/** A key, such as `type`, whose fixed values tell the options apart. */
export const commonTag = (options: readonly ObjectShape[]): string | undefined =>
  options.length < 2
    ? undefined
    : options[0]?.keys.find((key) => options.every((option) => option.field(key)?.kind === 'values'));

function takesTag(option: ObjectShape, tag: string, node: Node): boolean {
  const written = memberOf(node, tag);
  const field = option.field(tag);
  if (!written) return !option.required.includes(tag);
  return field?.kind === 'values' && field.values.includes(valueOf(written.value));
}

const untaggedShapes = new WeakMap<UnionShape, Shape>();

/** An object of which nothing can be said until its tag is right. */
function untagged(union: UnionShape, options: readonly ObjectShape[], tag: string): Shape {
  const fields = options.flatMap((option) => option.field(tag) ?? []);
  const values = fields.flatMap((field) => (field.kind === 'values' ? field.values.map(String) : []));
  const choices = Object.fromEntries(fields.flatMap((field) => Object.entries(field.facts.choices ?? {})));
  const tagOnly = z.object({ [tag]: withFacts(z.enum(values), { ...fields[0]?.facts, choices }) });
  return shapeOf(withFacts(z.catchall(tagOnly, z.any()), union.facts));
}
