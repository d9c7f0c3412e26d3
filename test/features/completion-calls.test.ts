import { expect, test } from 'vitest';
import { accept, labels } from '../support/completion';

const project = (tests) => ({
  '.claude/permissions.test.yaml': tests,
  'package.json': { scripts: { lint: 'oxlint' } },
  'src/[id].ts': '',
});

test('offers the keys that the file lacks', () => {
  expect(labels(project('‸'))).toEqual(['allow', 'ask', 'deny', 'mode']);
  expect(labels(project('ask:\n  - Bash(make)\n‸'))).toEqual(['allow', 'deny', 'mode']);
});

test.each([
  ['de‸', 'deny', 'deny:\n  - ‸'],
  ['mode: ‸', 'plan', 'mode: plan'],
  ['deny:\n  - Ba‸', 'Bash(…)', 'deny:\n  - Bash(‸)'],
  ['deny:\n  - ‸\n', 'WebFetch(…)', 'deny:\n  - WebFetch(https://‸)\n'],
  ['allow:\n  - Bash(npm r‸)', 'npm run lint', 'allow:\n  - Bash(npm run lint)'],
  ['allow:\n  - Write(src/‸', '[id].ts', 'allow:\n  - Write(src/[id].ts)'],
])('%j with %s', (typed, label, result) => {
  expect(accept(label, project(typed))).toBe(result);
});

test('offers no wildcard, which a call cannot hold', () => {
  const offered = ['Bash(‸)', 'Read(src/‸)'].flatMap((call) => labels(project(`allow:\n  - ${call}`)));
  expect(offered).toContain('npm run lint');
  expect(offered.filter((label) => label.includes('*'))).toEqual([]);
});
