import { describe, expect, test } from 'vitest';
import { shapeOf } from '#core/shape/shape';
import * as builtIns from '#schemas/catalog/built-ins';
import { HOOK_EVENTS } from '#schemas/catalog/events';
import { LEGACY_TOOL_NAMES, RETIRED_TOOLS, TOOLS } from '#schemas/catalog/tools';
import { FILE_KINDS } from '#schemas/files';

/** Claude Code's documentation has no page for these. */
const OUR_OWN = ['team-config', 'permission-tests'];

const isSentence = (help) => /^\S.*\.$/.test(help ?? '');

/** Every shape below `shape`, with the path to it and the page that it inherits. */
function* walk(shape, path, inherited, isField = false) {
  const page = shape.facts.page ?? inherited;
  yield { shape, path, page, isField };
  if (shape.kind === 'union') for (const option of shape.options) yield* walk(option, path, page);
  if (shape.kind === 'array') yield* walk(shape.item(0), `${path}[]`, page);
  if (shape.kind !== 'object') return;
  for (const key of shape.keys) yield* walk(shape.field(key), `${path}.${key}`, page, true);
  const other = shape.field('any other key');
  if (other) yield* walk(other, `${path}.*`, page);
}

const schemas = Object.entries(FILE_KINDS)
  .filter(([kind]) => kind !== 'settings')
  .flatMap(([kind, { schema, pluginSchema }]) => [
    [kind, schema],
    [`${kind} of a plugin`, pluginSchema],
  ])
  .filter(([, schema]) => schema);

describe.each(schemas)('%s', (kind, schema) => {
  const shapes = [...walk(shapeOf(schema()), kind)];

  test('every field has help and a page', () => {
    const fields = shapes.filter(({ isField }) => isField);
    expect(fields).not.toEqual([]);
    const bare = fields.filter(({ shape, page }) => !isSentence(shape.facts.help) || !(page || OUR_OWN.includes(kind)));
    expect(bare.map(({ path }) => path)).toEqual([]);
  });

  test('every value has help', () => {
    const bare = shapes.flatMap(({ shape: { values = [], facts }, path }) =>
      facts.tolerated
        ? []
        : [...values, ...Object.keys(facts.choices ?? {})]
            .filter((value) => !isSentence(facts.choices?.[value]))
            .map((value) => `${path}: ${value}`),
    );
    expect(bare).toEqual([]);
  });

  test('a mistaken key points to a real one', () => {
    const holders = shapes.filter(({ shape }) => shape.kind === 'object');
    const keysAt = (at) => holders.filter(({ path }) => path === at).flatMap(({ shape }) => shape.keys);
    const dangling = holders.flatMap(({ shape, path }) =>
      Object.values(shape.facts.mistakenKeys ?? {}).filter((key) => !keysAt(path).includes(key)),
    );
    expect(dangling).toEqual([]);
  });
});

describe('catalogs', () => {
  test('hold the 54 tools and the 35 events', () => {
    expect([TOOLS.size, HOOK_EVENTS.size]).toEqual([54, 35]);
  });

  test.each(Object.entries({ TOOLS, RETIRED_TOOLS, HOOK_EVENTS, ...builtIns }))(
    '%s has help for each entry',
    (_name, catalog) => {
      expect([...catalog].filter(([, { help }]) => !isSentence(help))).toEqual([]);
    },
  );

  test('each event explains exit code 2 and the values of its matcher', () => {
    const texts = [...HOOK_EVENTS.values()].flatMap(({ exitTwo, matcher }) => [
      exitTwo,
      ...Object.values(matcher.values ?? {}),
    ]);
    expect(texts.filter((text) => !isSentence(text))).toEqual([]);
  });

  test('tools refer only to current tools', () => {
    const named = [...TOOLS.values(), ...RETIRED_TOOLS.values()].flatMap(
      (tool) => tool.follows ?? tool.successor ?? [],
    );
    expect([...named, ...LEGACY_TOOL_NAMES.values()].filter((name) => !TOOLS.has(name))).toEqual([]);
    expect([...LEGACY_TOOL_NAMES.keys(), ...RETIRED_TOOLS.keys()].filter((name) => TOOLS.has(name))).toEqual([]);
  });
});
