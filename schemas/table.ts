import * as z from 'zod/mini';
import { once, type Schema } from './facts';

type Builders = Record<string, () => Schema>;
type Values<Fields extends Builders> = { [Key in keyof Fields]?: z.output<ReturnType<Fields[Key]>> };

export interface Table {
  readonly fields: ReadonlyMap<string, () => Schema>;
  readonly required: readonly string[];
}

const tables = new WeakMap<z.core.$ZodType, Table>();

export const tableOf = (schema: z.core.$ZodType): Table | undefined => tables.get(schema);

/**
 * A large object in which other keys survive. Each field is built when a file first uses it:
 * building every setting takes longer than checking a small project.
 */
export function table<Fields extends Builders>(
  builders: Fields,
  required: readonly (keyof Fields & string)[] = [],
): Schema<Values<Fields>> {
  const fields = new Map(Object.entries(builders).map(([key, build]) => [key, once(build)]));
  const schema = z.lazy(() => {
    const shape = [...fields].map(([key, field]) => [key, required.includes(key) ? field() : z.optional(field())]);
    return z.looseObject(Object.fromEntries(shape));
  });
  tables.set(schema, { fields, required });
  return schema as Schema<Values<Fields>>;
}
