import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { machineWith } from '../support/machine';

const SKILL = '.claude/skills/notes/SKILL.md';
const BEFORE =
  '\uFEFF---\r\ndescripton: Posts to #releases\r\nmodel: sonet\r\nallowed_tools: Bash\r\nversion: 2\r\n---\r\nText\r\n';
const AFTER =
  '\uFEFF---\r\ndescription: "Posts to #releases"\r\nmodel: sonnet\r\nallowed_tools: Bash\r\nversion: 2\r\n---\r\nText\r\n';

test('applies the safe fixes until they settle, and reports the rest', () => {
  const machine = machineWith({ [SKILL]: BEFORE });
  const { stdout, stderr } = machine.run(['check', '--fix', '--format', 'json']);
  expect(machine.read(SKILL)).toBe(AFTER);
  expect(stderr).toBe('Fixed 1 file.\n');
  expect(JSON.parse(stdout).diagnostics.map(({ code }) => code)).toEqual(['misspelled-key', 'unknown-key']);
});

test.each([
  ['a dropped file', '{ "model": "sonet", "permissions": { "allow": ["Bash"], } }'],
  ['a file dropped for one value', '{ "includeCoAuthoredBy": "false", "permissions": { "allow": ["Bash"] } }'],
  ['dead rules', '{ "permissions": { "allow": ["Write(src/**)", "bash"], "deny": ["Write(a)"] } }'],
  ['misspelled and misplaced keys', '{ "permission": { "allow": ["Bash"] }, "allow": ["Edit"] }'],
])('leaves %s to the user', (_name, text) => {
  const machine = machineWith({ '.claude/settings.json': text });
  expect(machine.run(['check', '--fix', '--strict']).status).toBe(1);
  expect(machine.read('.claude/settings.json')).toBe(text);
});

test('keeps a symlink and the mode of the file', () => {
  const machine = machineWith({ 'shared/notes.md': BEFORE, '.claude/commands/.keep': '' });
  fs.chmodSync(machine.at('shared/notes.md'), 0o600);
  const { mode } = fs.statSync(machine.at('shared/notes.md'));
  fs.symlinkSync(machine.at('shared/notes.md'), machine.at('.claude/commands/notes.md'));
  machine.run(['check', '--fix']);
  expect(machine.read('shared/notes.md')).toBe(AFTER);
  expect(fs.lstatSync(machine.at('.claude/commands/notes.md')).isSymbolicLink()).toBe(true);
  expect(fs.statSync(machine.at('shared/notes.md')).mode).toBe(mode);
});

test('being killed while it writes damages no file', async () => {
  const files = Array.from({ length: 400 }, (_, index) => `.claude/commands/${index}.md`);
  const machine = machineWith(Object.fromEntries(files.map((file) => [file, BEFORE])));
  const child = spawn(...machine.launch(['check', '--fix']));
  let events = 0;
  const watcher = fs.watch(machine.at('.claude/commands'), () => ++events > 20 && child.kill('SIGKILL'));
  await once(child, 'exit');
  watcher.close();
  expect(events).toBeGreaterThan(20);
  expect(files.map(machine.read).filter((text) => text !== BEFORE && text !== AFTER)).toEqual([]);
});

test('finishes on a file with thousands of findings', () => {
  const groups = Array.from({ length: 5000 }, () => ({ Matcher: 'Bash', hooks: [] }));
  const machine = machineWith({ '.claude/settings.json': { model: 'sonet', hooks: { PostToolUse: groups } } });
  expect(machine.run(['check', '--fix']).stderr).toBe('Fixed 1 file.\n');
  expect(JSON.parse(machine.read('.claude/settings.json'))).toEqual({
    model: 'sonnet',
    hooks: { PostToolUse: groups },
  });
});
