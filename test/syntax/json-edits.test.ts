import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from '#core/syntax/json';
import { appendItem, removeEntries, setValue } from '#core/syntax/json-edits';
import { applyEdits, editBetween } from '#core/text/span';

const append = (text, path, item) => applyEdits(text, [appendItem(text, readJson(text).root, path, item)]);

test.each([
  ['', '{\n  "a": {\n    "b": [\n      "x"\n    ]\n  }\n}\n'],
  ['{ "a": { "b": ["w"] } }', '{ "a": { "b": ["w", "x"] } }'],
  ['{ "z": 1 }', '{ "z": 1, "a": { "b": ["x"] } }'],
  ['{\r\n\t"a": {}\r\n}', '{\r\n\t"a": {\r\n\t\t"b": [\r\n\t\t\t"x"\r\n\t\t]\r\n\t}\r\n}'],
])('adding to %j follows its layout', (before, after) => {
  expect(append(before, ['a', 'b'], 'x')).toBe(after);
});

test('gives up where another value is in the way', () => {
  const text = '{ "a": 1 }';
  expect(appendItem(text, readJson(text).root, ['a', 'b'], 'x')).toBeUndefined();
});

const layout = fc.constantFrom(0, 2, '\t');
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));

test('removing any entries leaves the others', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(json, fc.boolean())), layout, (entries, indent) => {
      const text = JSON.stringify(
        entries.map(([value]) => value),
        null,
        indent,
      );
      const gone = new Set(entries.flatMap(([, goes], index) => (goes ? [index] : [])));
      const edited = applyEdits(text, removeEntries(readJson(text).root, gone));
      expect(JSON.parse(edited)).toEqual(entries.filter(([, goes]) => !goes).map(([value]) => value));
    }),
  );
});

test('setting a value changes nothing else', () => {
  const key = fc.constantFrom('a', 'b', 'c"');
  fc.assert(
    fc.property(fc.dictionary(key, json), key, json, layout, (object, name, value, indent) => {
      const text = JSON.stringify(object, null, indent);
      const edited = applyEdits(text, [setValue(text, readJson(text).root, [name], value)]);
      expect(JSON.parse(edited)).toEqual({ ...object, [name]: value });
    }),
  );
});

test('the edit between two texts leads from one to the other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\r\n', '\n', '😀', '😁') });
  fc.assert(fc.property(text, text, (before, after) => applyEdits(before, [editBetween(before, after)]) === after));
});
