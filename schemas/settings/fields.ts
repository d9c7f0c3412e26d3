import * as z from 'zod/mini';
import { about, choice, factsOf, withFacts, type Facts, type Schema } from '../facts';
import { nameOf } from '../frontmatter';

/** The files that a cloned repository cannot supply. */
export const OWN_FILES = ['user', 'flag', 'managed'] as const;

export const MANAGED_ONLY = { scopes: ['managed'] } as const satisfies Facts;
export const NOT_FROM_REPOSITORY = { scopes: OWN_FILES } as const satisfies Facts;
export const NOT_FROM_PROJECT = { scopes: ['user', 'local', 'flag', 'managed'] } as const satisfies Facts;
export const LENIENT = { faultCosts: 'value' } as const satisfies Facts;
export const ON = { default: true } as const satisfies Facts;
export const OFF = { default: false } as const satisfies Facts;

export const strictest = (...order: unknown[]): Facts => ({ merge: { kind: 'strictest', order } });
export const userHolds = (value: unknown): Facts => ({ merge: { kind: 'user-holds', value } });
export const withheldBy = (...by: string[]): Facts => ({ withheld: { by } });

/** A bad value turns into this one, and the file stays. */
export const fallsBackTo = (value: unknown): Facts => ({ ...LENIENT, salvage: () => value });

/** The fields of a value that may have any form. */
export const fieldsOf = (value: unknown): Readonly<Record<string, unknown>> => Object(value);

export const lenient = <S extends Schema>(schema: S) => withFacts(schema, LENIENT);

export const filled = () => z.string().check(z.minLength(1));

export const matching = (pattern: RegExp, demand: string) => z.string().check(z.regex(pattern, demand));

export const oneOrMore = (one: () => Schema<string> = z.string) =>
  z.union([one(), z.array(one()).check(z.minLength(1))]);

/** `null` is the same as leaving the key out. For most other keys it is a fault. */
export const orNull = <S extends Schema>(schema: S) =>
  withFacts(z.union([schema, z.null()]), { readAs: (value) => value ?? undefined });

/** Any value loads, though only one of this form does anything. */
export const unchecked = (schema: Schema) => z.union([schema, z.unknown()]);

/** A list that loses just its bad entries in a managed file. */
export const policyList = <S extends Schema>(entry: S) => z.array(withFacts(entry, { failsAloneInManaged: true }));

/** An object whose fields each fail by themselves in a managed file. If it is bad as a whole, they all fail closed. */
export function policyBlock<Shape extends Record<string, Schema>, Block extends Schema>(
  objectOf: (shape: Shape) => Block,
  shape: Shape,
): Block {
  for (const field of Object.values(shape)) withFacts(field, { failsAloneInManaged: true });
  const closed = Object.entries(shape)
    .filter(([, field]) => !factsOf(field).sparedByBlock)
    .map(([key, field]) => [key, factsOf(field).failsTo]);
  return withFacts(objectOf(shape), { failsTo: Object.fromEntries(closed.filter(([, value]) => value !== undefined)) });
}

const field =
  <S extends Schema>(build: () => S) =>
  (help: string, facts?: Facts) =>
    about(build(), help, facts);

export const toggle = field(() => z.boolean());
export const nullableToggle = field(() => orNull(z.boolean()));
export const text = field(() => z.string());
export const uncheckedText = field(() => unchecked(z.string()));
export const texts = field(() => z.array(z.string()));
export const policyTexts = field(() => policyList(z.string()));
export const command = field(() => nameOf('shell-command'));

export const oneOf = <const Value extends string>(help: string, values: Record<Value, string>, facts?: Facts) =>
  about(choice(values), help, facts);

/** The field that tells the forms of an object apart. */
export const tag = <const Name extends string>(name: Name, help: string, facts?: Facts) =>
  about(z.literal(name), help, { choices: { [name]: help }, ...facts });

/** Fields that may be left out of an object whose others are required. */
export const optional = <Shape extends Record<string, Schema>>(shape: Shape) => z.partial(z.object(shape)).shape;

const linked = <S extends Schema>(schema: S, path: string) =>
  withFacts(schema, { page: factsOf(schema).page ?? `settings-reference#${path.toLowerCase().replaceAll('.', '-')}` });

/** Top-level keys that have a heading of their own in the settings reference. The others link to its top. */
export const documented = <Builders extends Record<string, () => Schema>>(builders: Builders) =>
  Object.fromEntries(Object.entries(builders).map(([key, build]) => [key, () => linked(build(), key)])) as Builders;

/** Fields of `parent` that have a heading of their own in the settings reference. */
export function documentedIn<Shape extends Record<string, Schema>>(parent: string, shape: Shape): Shape {
  for (const [key, schema] of Object.entries(shape)) linked(schema, `${parent}.${key}`);
  return shape;
}
