import { expect, test } from 'vitest';
import { machineWith } from '../support/machine';

const [SETTINGS, TESTS] = ['.claude/settings.json', '.claude/permissions.test.yaml'];
const permissions = { deny: ['Read(.env)', 'Read(~/.ssh/**)'], ask: ['Bash(git push *)'], allow: ['Bash(npm test *)'] };
const PASSING =
  'allow:\n  - Bash(npm test)\nask:\n  - Bash(git push)\n  - Bash(make)\ndeny:\n  - Read(~/.ssh/id_rsa)\n';

test('passes as a trusted project, whatever personal and managed files say', () => {
  const meddling = { permissions: { deny: ['Bash(npm *)'], allow: ['Bash(make)'], defaultMode: 'dontAsk' } };
  const others = ['~/.claude/settings.json', '.claude/settings.local.json', 'managed/managed-settings.json'];
  const files = {
    [SETTINGS]: { permissions },
    [TESTS]: PASSING,
    ...Object.fromEntries(others.map((file) => [file, meddling])),
  };
  expect(machineWith(files, { trusted: false }).run(['test'])).toMatchObject({
    stdout: 'Tested 4 calls in default mode: 4 passed.\n',
    status: 0,
  });
});

test('reads a file whose lines end in a lone CR', () => {
  const machine = machineWith({ [SETTINGS]: { permissions }, [TESTS]: PASSING.replaceAll('\n', '\r') });
  expect(machine.run(['test']).stdout).toBe('Tested 4 calls in default mode: 4 passed.\n');
});

test('names each failure and each line that cannot be tested', () => {
  const tests =
    '\uFEFFdeny:\r\n  - Bash(git push -f)\r\n  - Read(.env)\r\n  - Bash(echo a: b)\r\n  - rm -rf\r\nalow:\r\n  - Bash(ls)\r\n';
  const { stdout, status } = machineWith({ [SETTINGS]: { permissions }, [TESTS]: tests }).run(['test']);
  expect(stdout).toMatchInlineSnapshot(`
    ".claude/permissions.test.yaml:4 error
      This is not tested: a call ends with \`)\`, and needs quotes around it if it holds \`: \` or \` #\`.

    .claude/permissions.test.yaml:5 error
      This is not tested: it is not a call. Write \`Bash(git push -f)\`, \`Read(.env)\`, \`WebFetch(https://example.com)\` or \`mcp__server__tool\`.

    .claude/permissions.test.yaml:6 error
      This is not tested: \`alow\` must be \`allow\`, \`ask\`, \`deny\` or \`mode\`.

    .claude/permissions.test.yaml:2 failed Bash(git push -f)
      Expected deny, but in default mode the answer is ask. The ask rule \`Bash(git push *)\` in project settings matches \`git push -f\`.  .claude/settings.json:8

    Tested 2 calls in default mode: 1 passed, 1 failed and 3 errors.
    "
  `);
  expect(status).toBe(1);
});

test('an uncertain answer is no plain pass, and fails under --strict', () => {
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'guard' }] }] };
  const machine = machineWith({
    [SETTINGS]: { permissions, hooks },
    [TESTS]: 'allow: [Bash(npm test)]\ndeny: [Read(.env)]',
  });
  expect(machine.run(['test'])).toMatchObject({
    stdout: expect.stringContaining('1 passed and 1 uncertain'),
    status: 0,
  });
  const { stdout, status } = machine.run(['test', '--strict', '--format', 'json']);
  expect(JSON.parse(stdout).results).toMatchObject([
    { outcome: 'uncertain', line: 1, certain: false },
    { outcome: 'passed', line: 2, rule: { rule: 'Read(.env)' } },
  ]);
  expect(status).toBe(1);
});

test('takes the project from where the file lies, and the mode from the file', () => {
  const machine = machineWith({
    [`app/${SETTINGS}`]: { permissions },
    [`app/${TESTS}`]: 'mode: dontAsk\nask:\nallow: [Bash(npm test)]\ndeny: [Bash(make)]',
    'elsewhere.yaml': 'ask: [Bash(npm test)]',
  });
  expect(machine.run(['test', `app/${TESTS}`]).stdout).toBe('Tested 2 calls in dontAsk mode: 2 passed.\n');
  expect(machine.run(['test', 'elsewhere.yaml']).stdout).toBe('Tested 1 call in default mode: 1 passed.\n');
});

test.each([
  [
    'settings that Claude Code drops',
    { [SETTINGS]: '{,}', [TESTS]: 'ask: [Bash(make)]' },
    1,
    /ignores this whole file/,
  ],
  ['broken YAML', { [TESTS]: 'ask: [Bash(make)' }, 1, /not valid YAML/],
  ['a bare list', { [TESTS]: '- Bash(make)' }, 1, /calls go in lists/],
  ['a list that is none', { [TESTS]: 'ask: Bash(make)' }, 1, /`ask` must be a list/],
  ['no calls', { [TESTS]: '# Later.\n' }, 1, /^No calls were tested/],
  ['no file', {}, 2, /does not exist/],
])('fails on %s', (_, files, status, message) => {
  const result = machineWith(files).run(['test']);
  expect(result.stdout + result.stderr).toMatch(message);
  expect(result.status).toBe(status);
});
