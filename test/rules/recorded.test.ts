import { describe, expect, test } from 'vitest';
import { recorded } from '../support/cases';
import { afterFix, findingsIn, fixesOf } from '../support/findings';

const cases = ['diagnostics', 'fields', 'mistakes'].flatMap(recorded);
const findingsOn = (scenario) => findingsIn(scenario).filter(({ path }) => path === scenario.expect.file);
const described = (findings) => findings.map(({ severity, code, message }) => `${severity} ${code}: ${message}`);

describe('a file that works in Claude Code', () => {
  const working = cases.filter((scenario) => scenario.expect.verdict === 'works');

  test.each(working)('$id gets no error', (scenario) => {
    expect(described(findingsOn(scenario).filter(({ severity }) => severity === 'error'))).toEqual([]);
  });

  test('seldom gets a warning', () => {
    const warned = working.filter((scenario) => findingsOn(scenario).some(({ severity }) => severity === 'warning'));
    expect(warned.length / working.length).toBeLessThan(0.1);
  });
});

describe.each(cases.filter((scenario) => scenario.expect.verdict === 'broken'))('$id', (scenario) => {
  const { lines: [first, last] = [1, Infinity], evidence } = scenario.expect;

  test('is reported on its lines', () => {
    const enough = /whole (file|agent|plugin)/.test(evidence) ? ['error'] : ['error', 'warning'];
    const onLines = findingsOn(scenario).filter(({ range }) => range.start.line < last && range.end.line + 1 >= first);
    expect(
      onLines.some(({ severity }) => enough.includes(severity)),
      described(findingsOn(scenario)).join('\n'),
    ).toBe(true);
  });
});

test('every fix clears its finding and breaks no syntax', () => {
  const count = (findings, isCounted) => findings.filter(isCounted).length;
  const failures = [];
  let fixes = 0;
  for (const scenario of cases) {
    const before = findingsIn(scenario);
    for (const finding of before) {
      for (const fix of fixesOf(finding)) {
        fixes++;
        const after = findingsIn(afterFix(scenario, finding, fix));
        const isSame = ({ code, message }) => code === finding.code && message === finding.message;
        const isSyntax = ({ code }) => code === 'invalid-syntax';
        if (count(after, isSame) >= count(before, isSame) || count(after, isSyntax) > count(before, isSyntax)) {
          failures.push(`${scenario.id}: ${fix.title}`);
        }
      }
    }
  }
  expect(failures).toEqual([]);
  expect(fixes).toBeGreaterThan(200);
});
