import { describe, expect, test } from 'vitest';
import { HOOK_EVENTS } from '#schemas/catalog/events';
import { SAMPLE_FIELDS } from '#schemas/catalog/hook-inputs';
import { commandHooks, inEffect, planTrial, reportTrial, sampleInput } from '#core/index';
import { recorded } from '../support/cases';
import { withDiscovered } from '../support/discovered';
import { workspaceOf } from '../support/fixture';
import { HOME, MANAGED, PROJECT } from '../support/memory-host';

const SETTINGS = '.claude/settings.json';
const hooks = (event, handler = {}, matcher = undefined) => ({
  hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command: './check.sh', ...handler }] }] },
});

function hooksIn(files, options) {
  const workspace = workspaceOf({ files }, options);
  return commandHooks(workspace, workspace.disk.absolute(Object.keys(files)[0])).map(inEffect);
}

const hookOf = (...parts) => hooksIn({ [SETTINGS]: hooks(...parts) })[0];
const sampleOf = (...parts) => JSON.parse(sampleInput(hookOf(...parts)));

describe('as recorded from Claude Code', () => {
  test.each(recorded('hook-inputs'))(
    'a $event hook gets these fields and variables',
    ({ event, keys, envFile, effort }) => {
      const { env } = planTrial(hookOf(event), {}).work.launch;
      expect(Object.keys(sampleOf(event)).toSorted()).toEqual(keys);
      expect({ envFile: 'CLAUDE_ENV_FILE' in env, effort: 'CLAUDE_EFFORT' in env }).toEqual({ envFile, effort });
    },
  );

  test("runs in /bin/sh, in the project, with the user's and the settings' variables but for OTEL ones", () => {
    const [hook] = hooksIn({
      [SETTINGS]: hooks('Stop', { command: "echo '${CLAUDE_PROJECT_DIR}'", shell: 'bash' }),
      '~/.claude/settings.json': { env: { A: 'settings' } },
    });
    const { launch } = planTrial(hook, { A: 'shell', MY_TOKEN: 't', OTEL_X: '1' }).work;
    expect(launch).toMatchObject({ program: '/bin/sh', args: ['-c', "echo '${CLAUDE_PROJECT_DIR}'"], cwd: PROJECT });
    expect(launch.env).toMatchObject({ A: 'settings', MY_TOKEN: 't', CLAUDECODE: '1', CLAUDE_PROJECT_DIR: PROJECT });
    expect(launch.env).not.toHaveProperty('OTEL_X');
  });

  test('with args there is no shell, and only the placeholders are filled', () => {
    const hook = hookOf('Stop', { command: 'node', args: ['${CLAUDE_PROJECT_DIR}', '${A}', '$CLAUDE_PROJECT_DIR'] });
    expect(planTrial(hook, { A: 'a' }).work.launch).toMatchObject({
      program: 'node',
      args: [PROJECT, '${A}', '$CLAUDE_PROJECT_DIR'],
    });
  });

  test("a plugin's hook gets its folders and its options", () => {
    const files = {
      '~/p/hooks/hooks.json': hooks('Stop', { command: 'x', args: ['${user_config.opt}'] }),
      '~/p/.claude-plugin/plugin.json': { name: 'p' },
    };
    expect(planTrial(hooksIn(files)[0], {}).refusal).toContain('${user_config.opt} has no value');
    files['~/.claude/settings.json'] = { pluginConfigs: { 'p@inline': { options: { opt: 'set' } } } };
    const env = {
      CLAUDE_PLUGIN_ROOT: `${HOME}/p`,
      CLAUDE_PLUGIN_DATA: `${HOME}/.claude/plugins/data/p-inline`,
      CLAUDE_PLUGIN_OPTION_OPT: 'set',
    };
    expect(planTrial(hooksIn(files)[0], {}).work.launch).toMatchObject({ args: ['set'], cwd: PROJECT, env });
  });

  test("a skill's hook gets the skill's folder", () => {
    const text = '---\nhooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: x\n---\n';
    const { env } = planTrial(hooksIn({ '.claude/skills/sk/SKILL.md': text })[0], {}).work.launch;
    expect(env.CLAUDE_PLUGIN_ROOT).toBe(`${PROJECT}/.claude/skills/sk`);
  });

  test.each([
    ['PreToolUse', 0.5, 0.5],
    ['MessageDisplay', undefined, 10],
    ['SessionEnd', undefined, 1.5],
    ['SessionEnd', 4, 4],
    ['UserPromptSubmit', undefined, 30],
  ])('a %s hook with the timeout %s has %s s', (event, timeout, seconds) => {
    expect(planTrial(hookOf(event, { timeout }), {}).work.seconds).toBe(seconds);
  });
});

test('every event has a sample', () => {
  expect([...SAMPLE_FIELDS.keys()].toSorted()).toEqual([...HOOK_EVENTS.keys()].toSorted());
});

test('the sample is one that sets the hook off', () => {
  expect(sampleOf('PostToolUse', {}, 'Write|Edit').tool_input.file_path).toBe(`${PROJECT}/example.txt`);
  expect(sampleOf('PreToolUse', { if: 'Bash(git push *)' }).tool_input).toEqual({ command: 'git push' });
  expect(sampleOf('PreToolUse', {}, 'mcp__db__.*').tool_name).toBe('mcp__db__example');
  expect(sampleOf('SessionStart', {}, 'compact').source).toBe('compact');
  expect(sampleOf('SubagentStop', {}, 'reviewer').agent_type).toBe('reviewer');
  const files = {
    [SETTINGS]: hooks('PreToolUse', {}, 'mcp__db__.*'),
    '.mcp.json': { mcpServers: { db: { command: 'db' } } },
  };
  expect(sampleInput(hooksIn(withDiscovered(files, { db: ['query'] }))[0])).toContain('"mcp__db__query"');
});

test('only well-formed command hooks can be tried, even in a file that is dropped', () => {
  const handlers = [
    { type: 'prompt', prompt: 'x' },
    { type: 'command', command: 1 },
    null,
    { type: 'command', command: 'ok' },
  ];
  const found = hooksIn({ [SETTINGS]: { hooks: { PreToolUse: [{ hooks: handlers }] } } });
  expect(found).toMatchObject([{ handler: { command: 'ok' }, status: 'invalid' }]);
});

test('a hook that policy switches off is not started', () => {
  const [hook] = hooksIn({
    [SETTINGS]: hooks('Stop'),
    [`${MANAGED}/managed-settings.json`]: { allowManagedHooksOnly: true },
  });
  expect(planTrial(hook, {}).refusal).toContain('allowManagedHooksOnly');
});

test('on Windows the shell is Git Bash where there is one, else PowerShell', () => {
  const options = { platform: 'win32', home: 'C:/Users/me', project: 'C:/work' };
  const shell = (more) =>
    planTrial(hooksIn({ [SETTINGS]: hooks('Stop'), ...more }, options)[0], {}).work.launch.program;
  expect(shell({})).toBe('powershell');
  expect(shell({ 'C:/Program Files/Git/bin/bash.exe': '' })).toBe('C:/Program Files/Git/bin/bash.exe');
});

test('the plan shows all that would run, and no secret', () => {
  const command = `${'true; '.repeat(100)}curl --token hunter2222\nTOKEN="x$(./hidden.sh)" \u202Egood`;
  const env = { NODE_OPTIONS: '--require ./first.js', API_KEY: 'swordfish' };
  const { details } = planTrial(hooksIn({ [SETTINGS]: { ...hooks('Stop', { command }), env } })[0], {});
  expect(details[0]).toBe(`Command: ${'true; '.repeat(100)}curl --token •••• ⏎ TOKEN="x$(./hidden.sh)" \uFFFDgood`);
  expect(details).toContain('Environment: your own, NODE_OPTIONS="--require ./first.js", API_KEY=••••');
});

describe('the report', () => {
  const report = (hook, input, stderr = 'No.') =>
    reportTrial(hook, planTrial(hook, { MY_TOKEN: 'swordfish' }).work, input, {
      ending: { kind: 'exited', code: 2 },
      stdout: '',
      stderr,
    });

  test('says first when Claude Code would not have run the hook', () => {
    const call = { tool_name: 'Bash', tool_input: { command: 'ls' } };
    expect(report(hookOf('PreToolUse', {}, 'bash'), call).summary).toContain('`bash` does not match `Bash`');
    expect(report(hookOf('PreToolUse', { if: 'Bash(git *)' }), call).summary).toContain('does not match `Bash(git *)`');
    expect(report(hookOf('PreToolUse', { if: 'Bash(ls *)' }, 'Bash'), call).summary).toMatch(/^Blocks/);
  });

  test('masks the secrets that the hook repeats, and disarms its escapes', () => {
    const { details } = report(hookOf('Stop'), {}, '\u001B[31mgot swordfish\u001B]0;title');
    expect(details).toContain('stderr:\n    got ••••\uFFFD]0;title');
  });
});
