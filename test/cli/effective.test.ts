import { expect, test } from 'vitest';
import { machineWith } from '../support/machine';

const TOKEN = `ghp_${'a1'.repeat(18)}`;
const FILES = {
  '~/.claude/settings.json': { model: 'opus', permissions: { deny: ['Read(.env)'] } },
  '~/.claude/skills/ship/SKILL.md': '---\ndescription: Ships it\n---\n',
  '.claude/settings.json': { model: 'sonnet', permissions: { allow: ['Bash(npm test)'] } },
  '.claude/skills/ship/SKILL.md': 'Ours.',
  'CLAUDE.md': 'Read @docs/style.md first.',
  'docs/style.md': 'Be brief.',
};

const report = (machine, ...args) => JSON.parse(machine.run(['effective', '--format', 'json', ...args]).stdout);

test('prints what is in effect, then what lost and why', () => {
  const { stdout, status } = machineWith(FILES).run(['effective']);
  expect(status).toBe(0);
  expect(stdout.split('\n\n').slice(1, -1).join('\n\n')).toMatchInlineSnapshot(`
    "Settings files
      .claude/settings.json    project
      ~/.claude/settings.json  user

    Settings
      model: "sonnet"  project  .claude/settings.json:2
    - model: "opus"    user     ~/.claude/settings.json:2
        overridden by the project's settings

    Permissions
      deny   Read(.env)      user     ~/.claude/settings.json:5
      allow  Bash(npm test)  project  .claude/settings.json:5

    Skills (an estimated 5 tokens in every conversation)
      /ship  user     ~/.claude/skills/ship/SKILL.md:1
    - /ship  project  .claude/skills/ship/SKILL.md:1
        overridden by your personal skill

    Memory (an estimated 9 tokens in every conversation)
      CLAUDE.md      project
      docs/style.md  project  imported at CLAUDE.md:1"
  `);
});

test('gives each entry its scope, file, line and status', () => {
  const machine = machineWith(FILES);
  const file = machine.at('.claude/settings.json').replaceAll('\\', '/');
  expect(report(machine).permissions[0]).toEqual({
    behavior: 'allow',
    rule: 'Bash(npm test)',
    scope: 'project',
    file,
    line: 5,
    status: 'active',
  });
});

test('masks secrets wherever they stand, unless asked not to', () => {
  const machine = machineWith({
    '.claude/settings.json': {
      env: { DB_PASSWORD: 'hunter-1' },
      permissions: { allow: [`Bash(gh auth ${TOKEN})`] },
      hooks: {
        Stop: [{ hooks: [{ type: 'http', url: 'https://a.example.com', headers: { 'X-Api-Key': 'hunter-2' } }] }],
      },
    },
    '.claude/settings.local.json': '{"env":{"API_TOKEN":["hunter-3"]},}',
    '~/.claude.json': {
      oauthAccount: { emailAddress: 'private-note' },
      mcpServers: {
        a: { command: 'x', args: ['--api-key', 'hunter-4'] },
        b: { type: 'http', url: 'https://me:hunter-5@b.example.com' },
      },
    },
  });
  for (const format of ['pretty', 'json']) {
    expect(machine.run(['effective', '--format', format]).stdout).not.toMatch(/hunter|ghp_|private-note/);
  }
  const shown = JSON.stringify(report(machine, '--show-secrets'));
  expect(new Set(shown.match(/hunter-\d|ghp_|private-note/g))).toEqual(
    new Set(['ghp_', ...[1, 2, 3, 4, 5].map((n) => `hunter-${n}`)]),
  );
});

test('keeps control characters from the terminal', () => {
  const { stdout } = machineWith({ '.claude/settings.json': { permissions: { deny: ['Bash(\u001B[2J)'] } } }).run([
    'effective',
  ]);
  expect(stdout).toContain('Bash(\uFFFD[2J)');
});

test("answers what if, with Claude Code's flags", () => {
  const machine = machineWith({ ...FILES, 'ci.json': { model: 'haiku' } });
  const flags = [
    '--settings',
    'ci.json',
    '--allowedTools',
    'Edit,Read',
    '--disallowed-tools',
    'WebFetch',
    '--add-dir',
    'docs',
  ];
  const answer = report(
    machine,
    ...flags,
    '--permission-mode',
    'dontAsk',
    '--agents',
    '{"a":{"description":"x --- y","prompt":"p"}}',
  );
  expect(answer).toMatchObject({
    settings: { model: 'haiku' },
    permissionMode: 'dontAsk',
    agents: [{ name: 'a', description: 'x --- y', scope: 'flag', status: 'active' }],
    additionalDirectories: [{ path: expect.stringMatching(/project\/docs$/) }],
  });
  expect(answer.permissions.filter(({ scope }) => scope === 'flag').map(({ rule }) => rule)).toEqual([
    'Edit',
    'Read',
    'WebFetch',
  ]);
});

test.each([
  ['--settings', 'missing.json', 'missing.json does not exist'],
  ['--settings', '{"a":}', '--settings is not a JSON object'],
  ['--agents', '[]', '--agents is not a JSON object'],
  ['--permission-mode', 'yolo', 'Allowed choices'],
])('%s %s is misuse', (flag, value, message) => {
  expect(machineWith().run(['effective', flag, value])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a description keeps the invisible characters that join, and loses the others', () => {
  const joined = [
    '\u{1F469}\u{1F3FD}\u200D\u{1F4BB}',
    '\u2764\uFE0F\u200D\u{1F525}',
    '\u{1F3F4}\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}',
    '\u0915\u094D\u200D\u0937',
    '\u0645\u06CC\u200C\u062E',
  ].join(' ');
  const text = `---\ndescription: ${joined} a\u200Db \u{1F468}\u200Dx \u06CC\u200D\u062E\n---\n`;
  const { stdout } = machineWith({ '.claude/skills/a/SKILL.md': text }).run(['effective', '--format', 'json']);
  expect(JSON.parse(stdout).skills[0].description).toBe(`${joined} a b \u{1F468} x \u06CC \u062E`);
});
