import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readFrontmatter } from '#core/syntax/frontmatter';
import { sourceSpan } from '#core/syntax/strings';
import { memberOf, PastLimit, valueOf } from '#core/syntax/tree';
import { applyEdits, slice } from '#core/text/span';
import { recorded } from '../support/cases';

const oneLine = (text) => text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();

/** The description of the skill `probe`: its body when it has none, and null when the frontmatter is lost. */
function listedAs(text) {
  const { root, faults } = readFrontmatter(text);
  const fields = root && faults.length === 0 ? valueOf(root) : undefined;
  if (fields?.name !== 'probe') return null;
  return (typeof fields.description !== 'object' && oneLine(String(fields.description))) || 'BODY';
}

test('reads frontmatter as Claude Code does', () => {
  const cases = recorded('frontmatter');
  expect(cases.map(({ text }) => [text, listedAs(text)])).toEqual(
    cases.map((row) => [row.text, row.listedAs && oneLine(row.listedAs)]),
  );
});

test('each repair that is offered makes the frontmatter readable', () => {
  const repaired = recorded('frontmatter').flatMap(({ text }) => {
    const repair = readFrontmatter(text).faults[0]?.repair;
    return repair ? [applyEdits(text, repair.edits)] : [];
  });
  expect(repaired.length).toBeGreaterThan(100);
  expect(repaired.filter((text) => readFrontmatter(text).faults.length > 0)).toEqual([]);
});

test('spans point into the file as written, after a repair', () => {
  const text = '---\nhint: [a] [b]\ndescription: say "a": b\ntools:\n\t- Read\n---\n';
  const { root } = readFrontmatter(text);
  expect(slice(text, memberOf(root, 'description').value.span)).toBe('say "a": b');
  expect(slice(text, memberOf(root, 'tools').value.items[0].span)).toBe('Read');
});

test('a word is found in the source of any kind of string', () => {
  const filler = fc.string({ unit: fc.constantFrom(...'ab "\'\\\n\t:#é', '😀'), maxLength: 60 });
  const style = fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_FOLDED', 'BLOCK_LITERAL');
  fc.assert(
    fc.property(filler, filler, style, (before, after, defaultStringType) => {
      const yaml = stringify({ key: `${before}WORD${after}` }, { defaultStringType, defaultKeyType: 'PLAIN' });
      const text = `---\n${yaml}---\n`;
      const node = memberOf(readFrontmatter(text).root, 'key').value;
      const start = node.value.indexOf('WORD');
      expect(slice(text, sourceSpan(text, node, { start, end: start + 4 }))).toBe('WORD');
    }),
  );
});

test('any text gets an answer, with its fault inside it', () => {
  const piece = fc.constantFrom('a: ', 'b:', '\n', '\r\n', '  ', '\t', '- ', ...'"\'[]{}*&#|>!,x', '---', '? ');
  fc.assert(
    fc.property(fc.string({ unit: piece, size: 'medium' }), (yaml) => {
      const text = `---\n${yaml}\n---\n`;
      for (const { span } of readFrontmatter(text).faults) {
        expect(0 <= span.start && span.start <= span.end && span.end <= text.length).toBe(true);
      }
    }),
  );
});

test('refuses deep nesting and exploding aliases', () => {
  const levels = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`);
  expect(() => readFrontmatter(`---\nk: &a0 x\n${levels.join('\n')}\n---`)).toThrow(PastLimit);
  expect(() => readFrontmatter(`---\nk: ${'['.repeat(20_000)}${']'.repeat(20_000)}\n---`)).toThrow(PastLimit);
});

test('a no-break space that stands for white space is named and replaced, and one in a value stays', () => {
  const text = '---\nname: a\ndescription:\u00A010\u00A0km\ntools:\n\u00A0\u00A0-\u00A0Read\n---\n';
  const [{ span, cause, repair }] = readFrontmatter(text).faults;
  expect([slice(text, span), cause]).toEqual(['description:\u00A010\u00A0km', expect.stringContaining('U+00A0')]);
  expect(applyEdits(text, repair.edits)).toBe('---\nname: a\ndescription: 10\u00A0km\ntools:\n  - Read\n---\n');
});
