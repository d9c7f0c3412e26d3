// The only file that reads zod's internals.
import type * as z from 'zod/mini';
import { factsOf, type Facts } from '#schemas/facts';
import { tableOf } from '#schemas/table';

export type ZodSchema = z.core.$ZodType;

interface Common {
  readonly schema: ZodSchema;
  /** Those of the schema and of whatever wraps it; the outermost wins. */
  readonly facts: Facts;
}

export interface ObjectShape extends Common {
  readonly kind: 'object';
  readonly keys: readonly string[];
  readonly required: readonly string[];
  /** The shape of a named field, or of any value of a record. */
  field(key: string): Shape | undefined;
  /** What the keys of a record stand for. */
  readonly keyShape?: Shape;
  /** What Claude Code does with a key that it does not know. */
  readonly otherKeys: 'stripped' | 'kept' | 'rejected';
  /** Whether its fields are built, and so checked, one at a time. */
  readonly isTable?: true;
}

interface ArrayShape extends Common {
  readonly kind: 'array';
  item(index: number): Shape | undefined;
}

export interface UnionShape extends Common {
  readonly kind: 'union';
  readonly options: readonly Shape[];
  readonly discriminator: string | undefined;
}

interface ValuesShape extends Common {
  readonly kind: 'values';
  readonly values: readonly unknown[];
}

interface PlainShape extends Common {
  readonly kind: 'string' | 'number' | 'boolean' | 'null' | 'any';
}

/** A schema as plain data. */
export type Shape = ObjectShape | ArrayShape | UnionShape | ValuesShape | PlainShape;

const shapes = new WeakMap<ZodSchema, Shape>();

export function shapeOf(schema: ZodSchema): Shape {
  let shape = shapes.get(schema);
  if (!shape) shapes.set(schema, (shape = describe(schema)));
  return shape;
}

/** The shapes that a value may take: the options of a union, or the shape itself. */
export const alternatives = (shape: Shape): readonly Shape[] => (shape.kind === 'union' ? shape.options : [shape]);

function describe(schema: ZodSchema): Shape {
  const facts = factsOf(schema);
  const common = { schema, facts };
  const table = tableOf(schema);
  if (table) {
    const field = (key: string) => optionalShape(table.fields.get(key)?.());
    const keys = [...table.fields.keys()];
    return { ...common, kind: 'object', keys, required: table.required, field, otherKeys: 'kept', isTable: true };
  }
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'optional':
      return under(facts, shapeOf(def.innerType));
    case 'lazy':
      return under(facts, shapeOf(def.getter()));
    case 'object':
      return { ...common, ...objectOf(def) };
    case 'record': {
      const [keyShape, field] = [shapeOf(def.keyType), () => shapeOf(def.valueType)];
      const keys = keyShape.kind === 'values' ? keyShape.values.map(String) : [];
      return { ...common, kind: 'object', keys, required: [], field, keyShape, otherKeys: 'kept' };
    }
    case 'array':
      return { ...common, kind: 'array', item: () => shapeOf(def.element) };
    case 'tuple':
      return { ...common, kind: 'array', item: (index) => optionalShape(def.items[index] ?? def.rest ?? undefined) };
    case 'union': {
      const options = def.options.flatMap((option) => alternatives(under(facts, shapeOf(option))));
      const discriminator = 'discriminator' in def ? String(def.discriminator) : undefined;
      return { ...common, kind: 'union', options, discriminator };
    }
    case 'enum':
      return { ...common, kind: 'values', values: Object.values(def.entries) };
    case 'literal':
      return { ...common, kind: 'values', values: def.values };
    case 'string':
    case 'number':
    case 'boolean':
    case 'null':
      return { ...common, kind: def.type };
    default:
      return { ...common, kind: 'any' };
  }
}

const optionalShape = (schema: ZodSchema | undefined) => schema && shapeOf(schema);

function objectOf({ shape, catchall }: z.core.$ZodObjectDef): Omit<ObjectShape, keyof Common> {
  const fields = new Map(Object.entries(shape));
  const restType = catchall?._zod.def.type;
  const rest = restType === 'never' || restType === 'unknown' ? undefined : catchall;
  const whenRest = restType === 'never' ? 'rejected' : 'kept';
  return {
    kind: 'object',
    keys: [...fields.keys()],
    required: [...fields].filter(([, field]) => field._zod.optin !== 'optional').map(([key]) => key),
    field: (key) => optionalShape(fields.get(key) ?? rest),
    otherKeys: catchall ? whenRest : 'stripped',
  };
}

function under(outer: Facts, shape: Shape): Shape {
  const facts = { ...shape.facts, ...outer };
  if (shape.kind !== 'union') return { ...shape, facts };
  return { ...shape, facts, options: shape.options.map((option) => under(outer, option)) };
}
