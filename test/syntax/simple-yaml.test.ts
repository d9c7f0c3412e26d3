import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFullYaml } from '#core/syntax/full-yaml';
import { isSurelyInvalid, readSimpleYaml } from '#core/syntax/simple-yaml';
import { span } from '#core/text/span';

const ORDINARY = ['word', 'Two words', 'é 日本 😀', 'a(b *)', 'a:b', 'a#b', ' '];
const SPECIAL = [
  ...'"\'[]{},:#*&!|>-?%@`~.\\\t\u00A0\u2028\u0085\uFEFF',
  ': ',
  ' #',
  '\\n',
  '\\"',
  '1',
  '007',
  '1.50',
  '1.2.3',
  'true',
  'False',
  'null',
  '] [',
];
const piece = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...ORDINARY) }, fc.constantFrom(...SPECIAL));
const text = fc.string({ unit: piece, minLength: 1, maxLength: 3 });
const scalar = fc.oneof(
  text,
  text,
  text.map((each) => `"${each}"`),
  text.map((each) => `'${each}'`),
);
const indentation = fc.constantFrom('  ', '  ', '  ', '', '   ', '\n  ');
const lines = (lead) =>
  fc
    .array(fc.tuple(indentation, scalar), { maxLength: 3 })
    .map((rows) => rows.map(([indent, each]) => `\n${indent}${lead}${each}`).join(''));
const value = fc.oneof(
  scalar.map((each) => ` ${each}`),
  fc.array(scalar, { maxLength: 3 }).map((items) => ` [${items.join(', ')}]`),
  lines('- '),
  fc.tuple(fc.constantFrom(' |', ' >', ' |-', ' >-', ' |+', ' text', ''), lines('')).map((parts) => parts.join('')),
);
const entry = fc.tuple(
  fc.constantFrom('a', 'b-c', 'd_e', 'null'),
  value,
  fc.constantFrom('\n', '\n', ' \n', '\n\n', '\n# c: d\n'),
);
const nested = fc
  .tuple(fc.array(fc.tuple(indentation, entry), { minLength: 1, maxLength: 2 }), fc.constantFrom('\n', '\n\n'))
  .map(([rows, end]) => {
    const indented = rows.map(([indent, [key, written]]) => `\n${key}:${written}`.replaceAll('\n', `\n${indent}`));
    return ['metadata', indented.join(''), end];
  });
const yaml = fc
  .tuple(fc.array(fc.oneof(entry, entry, nested), { minLength: 1, maxLength: 2 }), fc.constantFrom('\n', '\r\n'))
  .map(([entries, lineBreak]) =>
    entries
      .map(([key, written, end]) => `${key}:${written}${end}`)
      .join('')
      .replaceAll('\n', lineBreak),
  );

test('the shortcuts never disagree with the yaml package', () => {
  let [simple, deep, invalid] = [0, 0, 0];
  fc.assert(
    fc.property(yaml, (source) => {
      const [root, isInvalid] = [readSimpleYaml(source, source, span), isSurelyInvalid(source)];
      if (root) expect({ root, error: undefined }).toEqual(readFullYaml(source, source, span));
      if (isInvalid) expect(readFullYaml(source, source, span).error).toBeDefined();
      simple += Number(root !== undefined);
      deep += Number(root?.members.some((member) => member.value.kind === 'object') ?? false);
      invalid += Number(isInvalid);
    }),
    { numRuns: Math.max(8000, fc.readConfigureGlobal().numRuns) },
  );
  expect(simple).toBeGreaterThan(300);
  expect(deep).toBeGreaterThan(20);
  expect(invalid).toBeGreaterThan(5);
});
