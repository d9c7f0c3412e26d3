import fs from 'node:fs';
import { expect, test } from 'vitest';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';

const SETTINGS = '.claude/settings.json';
const NEIGHBOUR = '.claude/agents/neighbour.md';

const times = (length, item) => Array.from({ length }, (_, n) => item(n));
const skill = (field, body) => ({ '.claude/skills/a/SKILL.md': `---\ndescription: A.\n${field}\n---\n${body}\n` });
const stalling = (n) => ({ matcher: `^(((.*)*)*)*!${n}`, hooks: [{ type: 'command', command: 'true', if: 'Bash' }] });

/** Each command ends by itself under a small heap, and the neighbouring files keep their results. */
function expectHandled(machine) {
  machine.write(NEIGHBOUR, '---\nname: neighbour\n---\n');
  machine.write('.claude/settings.local.json', { permissions: { deny: ['Bash(make clean)'] } });
  const [, , { env }] = machine.launch([]);
  const run = (...args) => machine.run(args, { env: { ...env, NODE_OPTIONS: '--max-old-space-size=512' } }).stdout;
  const report = run('check');
  expect(report).toContain(NEIGHBOUR);
  expect(report).not.toContain('internal-error');
  expect(run('effective')).toContain('Bash(make clean)');
  expect(JSON.parse(run('explain', 'Bash(make clean)', '--format', 'json')).decision).toBe('deny');
}

// At these sizes, quadratic work runs for minutes.
test.each(
  Object.entries({
    '10,000 rules with a finding each, on one line': {
      [SETTINGS]: JSON.stringify({ permissions: { allow: times(10_000, (n) => `Write(a${n}/**)`) } }),
    },
    'thousands of matchers that backtrack': { [SETTINGS]: { hooks: { PreToolUse: times(2000, stalling) } } },
    'a glob that backtracks': {
      [SETTINGS]: { claudeMdExcludes: [`**/${'*a'.repeat(20)}b`] },
      [`.claude/rules/${'a'.repeat(60)}.md`]: 'Be brief.',
    },
    'a state file of 20 MB': {
      '~/.claude.json': JSON.stringify({
        projects: { '/old': { history: times(600_000, () => ({ display: 'Hello', pasted: {} })) } },
      }),
    },
    'imports in a circle': { 'CLAUDE.md': '@a.md', 'a.md': '@b.md @CLAUDE.md', 'b.md': '@a.md @b.md' },
    'a long run of spaces': { 'CLAUDE.md': `a${' '.repeat(500_000)}@b.md` },
    'markup that is never closed': {
      'CLAUDE.md': `${'[a]('.repeat(100_000)}@b.md\n\n${'@a <!-- *b\n'.repeat(50_000)}`,
    },
    'quotes within quotes': { 'CLAUDE.md': `${'>'.repeat(50_000)} @b.md` },
    'thousands of rules with little text between their stars': {
      [SETTINGS]: { permissions: { allow: times(30_000, (n) => `Bash(* ${n.toString(36)})`) } },
    },
    'variables that are never closed': { '.mcp.json': { mcpServers: { a: { command: '${a:-'.repeat(300_000) } } } },
    'a million wrong values': { [SETTINGS]: `{"permissions":{"allow":[${'0,'.repeat(1e6)}0]}}` },
    'two million values in YAML': { '.claude/rules/a.md': `---\npaths: [${'0,'.repeat(2e6)}0]\n---\n` },
    'half a million comments': { [SETTINGS]: `${'/**/'.repeat(500_000)}{}` },
    'an import thousands of folders deep': { 'CLAUDE.md': `@${'a/'.repeat(20_000)}b.md` },
    'a long run of stars': skill(`paths: a${'*'.repeat(50_000)}`, 'Do it.'),
    'a long run of brackets': { [SETTINGS]: { permissions: { deny: [`Read(${'['.repeat(200_000)})`] } } },
  }),
)('handles %s', (_name, files) => {
  const machine = machineWith();
  for (const [file, content] of Object.entries(files)) machine.write(file, content);
  expectHandled(machine);
});

test('handles folders that lead back to themselves', () => {
  const machine = machineWith({ '.claude/rules/a.md': 'Be brief.' });
  for (const link of ['b', 'c'])
    fs.symlinkSync(machine.at('.claude/rules'), machine.at(`.claude/rules/${link}`), 'junction');
  expectHandled(machine);
});

test.each([
  ['more than 100,000 values', SETTINGS, { permissions: { allow: times(100_000, () => 'Read') } }],
  ['too many faults', '~/.claude/keybindings.json', { bindings: times(90_000, () => ({})) }],
])('says so when a file has %s', (cause, file, content) => {
  const machine = machineWith({ [file]: JSON.stringify(content) });
  expect(machine.run(['check', machine.at(file)]).stdout).toContain(cause);
});

test('says so when an imported file cannot be read', () => {
  const machine = machineWith({ 'CLAUDE.md': '@a.md', 'a.md': '@b.md', 'b.md': 'a'.repeat(5e6) });
  expect(machine.run(['check']).stdout).toContain('`b.md` cannot be read: it is larger than');
});

test('handles a file that is half written', () =>
  expectHandled(machineWith({ [SETTINGS]: '{ "permissions": { "allow": ["Bash(ma' })));

test('the server outlives one deeply nested file after another', async () => {
  const files = {
    ...skill(`a: ${'['.repeat(20_000)}`, 'Do it.'),
    '.claude/agents/a.md': `---\na:\n${'- '.repeat(20_000)}x\n---\n`,
    '.claude/permissions.test.yaml': '- '.repeat(20_000),
  };
  const server = await startServer(machineWith(files));
  for (const file of Object.keys(files)) {
    await server.open(file);
    await expect.poll(() => server.diagnostics(file)?.[0]?.message, { timeout: 15_000 }).toContain('nested more than');
  }
});
