import { describe, expect, test } from 'vitest';
import { RULES } from '#core/rules/index';
import { withDiscovered } from '../support/discovered';
import { findingsIn, summarize } from '../support/findings';

describe.each(RULES)('$code', ({ code, wrong, right, discovered }) => {
  test('reports its wrong example, and no other rule does', () => {
    expect(new Set(findingsIn({ files: withDiscovered(wrong, discovered) }).map((finding) => finding.code))).toEqual(
      new Set([code]),
    );
  });

  test('has a right example in which nothing is found', () => {
    expect(summarize(withDiscovered(right, discovered))).toEqual([]);
  });
});
