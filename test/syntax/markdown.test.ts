import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importsIn, withoutComments } from '#core/syntax/markdown';
import { slice, span } from '#core/text/span';

const whole = (text) => span(0, text.length);

test('an import spans its `@` and its path as written', () => {
  const text = 'skipped @x.md\r\n\r\nSee @my\\ notes.md#top, **@b.md** and (also @c.md).';
  const found = importsIn(text, span(text.indexOf('See'), text.length));
  expect(found.map((each) => [each.path, slice(text, each.span)])).toEqual([
    ['my notes.md', '@my\\ notes.md'],
    ['b.md', '@b.md'],
    ['c.md', '@c.md'],
  ]);
});

test('only comments that are blocks of their own are left out', () => {
  const text = '<!-- a -->\n\nb <!-- c -->\n\n```\n<!-- d -->\n```';
  expect(withoutComments(text, whole(text))).toBe(text.slice('<!-- a -->'.length));
});

test('each import is found once, and starts at an `@`', () => {
  const piece = fc.constantFrom(
    '@a.md',
    '@',
    ' ',
    '\n',
    '\n\n',
    '- ',
    '> ',
    '`',
    '```',
    '*',
    '_',
    '[',
    ']',
    '(',
    ')',
    '<!--',
    '-->',
    '\\',
    '#',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      const starts = importsIn(text, whole(text)).map((each) => each.span.start);
      expect(starts).toEqual([...new Set(starts)].filter((start) => text[start] === '@'));
    }),
  );
});

test('code stays code all the way down a long table', () => {
  const text = `${'| `npm i @types/node` | Installs the types |\n'.repeat(2000)}| @last.md |`;
  expect(importsIn(text, whole(text)).map(({ path }) => path)).toEqual(['last.md']);
});

test.each([
  ['Run `npm i\n@scope/name` first.', []],
  ['Run `npm\ntest`, then read @a.md or `b.md`.', ['a.md']],
  ['A <!-- note on\n@a.md -->', []],
  ['Then\n<b>\n@a.md', ['a.md']],
])('markup that runs over a line break holds anywhere in a long paragraph: %j', (ending, paths) => {
  for (let words = 390; words < 410; words++) {
    const text = 'word\n'.repeat(words) + ending;
    expect(importsIn(text, whole(text)).map(({ path }) => path)).toEqual(paths);
  }
});

test.each(['\n', '\r\n', '\r'])('blocks of code hold no imports when lines end in %j', (lineBreak) => {
  const text = ['# Notes', '', '    @a.md', '', '```', '@b.md', '```', '', 'See @c.md'].join(lineBreak);
  expect(importsIn(text, whole(text)).map(({ path }) => path)).toEqual(['c.md']);
});
