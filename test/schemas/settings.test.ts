import { expect, test } from 'vitest';
import { alternatives, shapeOf } from '#core/shape/shape';
import { environmentVariables } from '#schemas/catalog/environment';
import { KEYS_OF_OTHER_FILES, settings } from '#schemas/settings/index';

/** Every shape in the schema; `isField` for those under a fixed key. */
function* shapesIn(shape, path = '', isField = false) {
  yield { path, shape, isField };
  for (const option of alternatives(shape)) {
    if (option.kind === 'array') yield* shapesIn(option.item(0), `${path}[]`);
    if (option.kind !== 'object') continue;
    if (option.keyShape) yield* shapesIn(option.field(''), `${path}.*`);
    for (const key of option.keys) yield* shapesIn(option.field(key), `${path}.${key}`, true);
  }
}

const root = shapeOf(settings);
const all = [...shapesIn(root)].filter(({ path }) => !path.startsWith('.hooks.'));
const fieldAt = (shape, path) => path.split('.').reduce((parent, key) => parent?.field(key), shape);

test('every field has help', () => {
  const fields = all.filter(({ isField }) => isField);
  expect(fields.length).toBeGreaterThan(500);
  expect(fields.filter(({ shape }) => !shape.facts.help?.endsWith('.')).map(({ path }) => path)).toEqual([]);
});

test('every value of an enum has help', () => {
  const values = all.flatMap(({ path, shape }) =>
    alternatives(shape).flatMap(({ values: names = [], facts }) =>
      names.map((name) => ({ path, name, help: facts.choices?.[name] })),
    ),
  );
  expect(values.length).toBeGreaterThan(150);
  expect(values.filter(({ help }) => !help)).toEqual([]);
});

test('defaults and the values that restrictions fail to are valid', () => {
  for (const { path, shape } of all) {
    const values = [shape.facts.default, shape.facts.failsTo].filter((value) => value !== undefined);
    for (const value of values) expect.soft(shape.schema.safeParse(value).success, path).toBe(true);
  }
});

test('a mistaken key is no real key, and points to one', () => {
  const mistakes = all.flatMap(({ shape }) =>
    Object.entries(shape.facts.mistakenKeys ?? {}).map(([mistaken, real]) => ({ shape, mistaken, real })),
  );
  expect(mistakes.length).toBeGreaterThan(30);
  for (const { shape, mistaken, real } of mistakes) {
    expect.soft(shape.field(mistaken), mistaken).toBeUndefined();
    expect.soft(fieldAt(shape, real), real).toBeDefined();
  }
});

test('no key of another file is a setting', () => {
  expect(Object.keys(KEYS_OF_OTHER_FILES).filter((key) => root.field(key))).toEqual([]);
});

test('every environment variable has a valid name and a sentence of help', () => {
  const variables = [...environmentVariables()];
  expect(variables.length).toBeGreaterThan(350);
  expect(variables.filter(([name, { help }]) => !/^[A-Z][A-Z0-9_]*$/.test(name) || !help.endsWith('.'))).toEqual([]);
});
