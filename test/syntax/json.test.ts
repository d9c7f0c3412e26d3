import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from '#core/syntax/json';
import { PastLimit, valueOf } from '#core/syntax/tree';
import { applyEdits } from '#core/text/span';

function parses(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

test('reads every JSON value', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.constantFrom('', '  ', '\t'), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      const { root, faults } = readJson(text);
      expect(faults).toEqual([]);
      expect(valueOf(root)).toEqual(JSON.parse(text));
    }),
  );
});

test('finds a fault exactly where JSON.parse does', () => {
  const damage = fc.constantFrom('', ...',:"\\{}[]\'0.-e\t\n\v\u00A0', '//', '/**/', 'x');
  fc.assert(
    fc.property(fc.json({ maxDepth: 3 }), fc.nat(), fc.nat(1), damage, (json, at, cut, text) => {
      const start = at % json.length;
      const damaged = applyEdits(json, [{ span: { start, end: start + cut }, text }]);
      fc.pre(damaged.trim() !== '');
      expect(readJson(damaged).faults.length === 0).toBe(parses(damaged));
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ['{"a": [1,],}', '{"a": [1]}'],
  ['{\r\n  // why\r\n  "a": 1 /* so */\r\n}', '{\r\n  "a": 1\r\n}'],
  ['{"a": 1\n "b": 2}', '{"a": 1,\n "b": 2}'],
])('repairs %j', (text, repaired) => {
  const edits = readJson(text).faults.flatMap((fault) => fault.repair.edits);
  expect(applyEdits(text, edits)).toBe(repaired);
});

test('keeps what it can of unclosed text', () => {
  expect(valueOf(readJson('{"a": {"b": ["c').root)).toEqual({ a: { b: ['c'] } });
});

test('refuses deep nesting', () => {
  expect(() => readJson('['.repeat(100_000))).toThrow(PastLimit);
});
