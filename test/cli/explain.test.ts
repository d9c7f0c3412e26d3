import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { machineWith } from '../support/machine';

const TOKEN = `ghp_${'a1'.repeat(18)}`;
const permissions = { deny: ['Bash(git push *)', 'Read(.env)'], allow: ['Bash(npm test *)'] };
const project = (more = {}, options = {}) =>
  machineWith({ '.claude/settings.json': { permissions, ...more } }, options);
const answers = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const bash = (command) => JSON.stringify({ tool_name: 'Bash', tool_input: { command } });

test('names the decision, the mode, the rule and each step', () => {
  const { stdout, status } = project().run(['explain', 'Bash(npm test && git push -f)']);
  expect(stdout).toMatchInlineSnapshot(`
    "Bash(npm test && git push -f)
      deny in default mode
      The deny rule \`Bash(git push *)\` in project settings matches \`git push -f\`.  .claude/settings.json:4
      Steps:
        allow  The allow rule \`Bash(npm test *)\` in project settings matches \`npm test\`.  .claude/settings.json:8
        deny   The deny rule \`Bash(git push *)\` in project settings matches \`git push -f\`.  .claude/settings.json:4

    No file sets a mode. If yours starts in auto mode, as many plans do, add --permission-mode auto.
    "
  `);
  expect(status).toBe(0);
});

test('answers each call on a line of JSON, with the place of the rule', () => {
  const machine = project();
  const calls = ['Read(.env)', 'WebFetch(https://example.com/a)', 'mcp__a__b', 'Bash(npm test)'];
  const file = machine.at('.claude/settings.json').replaceAll('\\', '/');
  expect(answers(machine.run(['explain', ...calls, '--format', 'json']))).toMatchObject([
    { decision: 'deny', certain: true, mode: 'default', rule: { rule: 'Read(.env)', scope: 'project', file, line: 5 } },
    { decision: 'ask', call: calls[1] },
    { decision: 'ask', call: calls[2] },
    { decision: 'allow', steps: [{ kind: 'command', subject: 'npm test', decision: 'allow' }] },
  ]);
});

test('takes the flags of Claude Code', () => {
  const flags = ['--permission-mode', 'dontAsk', '--allowedTools', 'Bash(make *)', '--format', 'json'];
  expect(answers(project().run(['explain', 'Bash(make all)', 'Bash(cargo build)', ...flags]))).toMatchObject([
    { decision: 'allow', mode: 'dontAsk', rule: { scope: 'flag' } },
    { decision: 'deny', mode: 'dontAsk' },
  ]);
});

test('lists the hooks that would fire, and doubts the answer', () => {
  const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: './guard.sh' }] }] };
  const { stdout } = project({ hooks }).run(['explain', 'Bash(npm test)']);
  expect(stdout).toContain('allow in default mode, but not certain');
  expect(stdout).toMatch(/PreToolUse: \.\/guard\.sh +\.claude\/settings\.json:\d+/);
});

test('says why rules that the user wrote do not count', () => {
  const explained = (machine) => machine.run(['explain', 'Bash(npm test)']).stdout;
  expect(explained(project({}, { trusted: false }))).toContain('it leaves out 1 allow rule');
  expect(explained(project({ cleanupPeriodDays: '1' }))).toContain('Claude Code ignores .claude/settings.json');
});

test.each(['pretty', 'json'])('%s output holds no secret and no control character', (format) => {
  const command = `deploy ${TOKEN} \u001B[2J \u009B \u202E`;
  const hooks = { PostToolUse: [{ hooks: [{ type: 'command', command }] }] };
  const machine = project({ hooks, permissions: { ask: [`Bash(deploy ${TOKEN} *)`] } });
  const { stdout } = machine.run(['explain', `Bash(${command} && ls)`, '--format', format]);
  expect(stdout).toContain('deploy ••••');
  for (const hidden of [TOKEN, '\u001B', '\u009B', '\u202E']) expect(stdout).not.toContain(hidden);
});

test('a bad line gets its own answer, and the rest go on', () => {
  const input = [
    `\uFEFF${bash('git push')}`,
    `{ "${TOKEN}`,
    '',
    'null',
    '{"tool_name":"Bash","tool_input":[]}',
    bash('ls'),
  ];
  const result = project().run(['explain', '--stdin'], { input: input.join('\r\n') });
  expect(answers(result).map(({ decision, error }) => decision ?? error.slice(0, 6))).toEqual([
    'deny',
    'line 2',
    'line 4',
    'line 5',
    'allow',
  ]);
  expect(result.stdout).not.toContain(TOKEN);
  expect(result.status).toBe(2);
});

test('answers a line before the next one is sent', async () => {
  const child = spawn(...project().launch(['explain', '--stdin']));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const decisions = [];
  for (const command of ['git push', 'npm test']) {
    child.stdin.write(`${bash(command)}\n`);
    decisions.push(JSON.parse((await lines.next()).value).decision);
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(decisions).toEqual(['deny', 'allow']);
});

test.each([[[]], [['git push']], [['Bash(ls)', '--stdin']]])('%j is misuse', (args) => {
  expect(project().run(['explain', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^error/),
  });
});
