import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRule, parseRule, skipReason, splitRules } from '#core/syntax/permission-rule';
import { recorded } from '../support/cases';

test.each(recorded('rule-syntax'))('keeps and lists $behavior rules as Claude Code does', (row) => {
  const kept = row.written.filter((text) => !skipReason(text, row.behavior));
  expect(kept).toEqual(row.kept);
  expect(new Set(kept.map((text) => formatRule(parseRule(text, row.behavior))))).toEqual(new Set(row.listed));
});

test('splits a list as Claude Code does', () => {
  const items = splitRules('Bash(a (b) c),Bash(x \\) y) Foo\tBar ; Bash(q, r)Edit Bash(open Read').map(
    ({ text }) => text,
  );
  expect(items).toEqual(['Bash(a (b)', 'c)', 'Bash(x \\)', 'y)', 'Foo\tBar', ';', 'Bash(q, r)Edit', 'Bash(open Read']);
});

const ruleText = fc.string({ unit: fc.constantFrom(...'ab()\\*:, ') });

test('any content survives being written and read again', () => {
  fc.assert(
    fc.property(ruleText, (content) => {
      fc.pre(content !== '' && content !== '*');
      expect(parseRule(formatRule({ tool: 'Bash', content }), 'deny').content).toBe(content);
    }),
  );
});

test('the items of a list stand where their spans say', () => {
  fc.assert(
    fc.property(ruleText, (list) => {
      for (const { text, span } of splitRules(list)) expect(list.slice(span.start, span.end)).toBe(text);
    }),
  );
});
