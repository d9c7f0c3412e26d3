import { describe, expect, it } from 'vitest';
import { configurationAt } from '#core/effective/configuration';
import { parseCall } from '#core/permissions/call';
import { decide } from '#core/permissions/decide';
import { policyOf } from '#core/permissions/policy';
import { suggestRules } from '#core/permissions/suggest';
import { slice } from '#core/text/span';
import { workspaceOf } from '../support/fixture';
import { HOME, PROJECT } from '../support/memory-host';
import { explain, policyFor, policyWith, verdict } from './support';

describe('a decision', () => {
  it('has a step for each command and path, and leads to the deciding rule', () => {
    const text = '{ "permissions": { "allow": ["Bash(make *)"], "deny": ["Read(.env)"] } }';
    const policy = policyFor({ files: { '.claude/settings.json': text } });
    const { decision, mode, rule, steps } = explain(policy, 'Bash(make a > log && cat .env)');

    expect([decision, mode]).toEqual(['deny', 'default']);
    expect(rule).toMatchObject({ scope: 'project', file: `${PROJECT}/.claude/settings.json` });
    expect(slice(text, rule.span)).toContain('Read(.env)');
    expect(steps.map((step) => [step.kind, step.subject, step.decision, step.rule?.rule])).toEqual([
      ['command', 'make a', 'allow', 'Bash(make *)'],
      ['write', `${PROJECT}/log`, 'ask', undefined],
      ['command', 'cat .env', 'allow', undefined],
      ['read', `${PROJECT}/.env`, 'deny', 'Read(.env)'],
    ]);
  });

  it.each([
    ['Bash(ls # all)', /only in a line of simple commands/],
    ['Bash(make $TARGET)', /cannot check `\$TARGET`/],
    ['Write(.git/config)', /protected path/],
    [`Bash(cat > a.json <<'E'\n{"a": 1}\nE)`, /a quote after an opening brace/],
    ['Bash(git log --newer-flag)', /`--newer-flag` has not been observed/],
  ])('says why %s asks', (call, reason) => {
    expect(explain(policyWith({}), call).reason).toMatch(reason);
  });

  it('keeps a secret in a rule out of the reason', () => {
    const token = `ghp_${'a1B2'.repeat(9)}`;
    const { decision, reason } = explain(policyWith({ deny: [`Bash(login ${token})`] }), `Bash(login ${token})`);
    expect(decision).toBe('deny');
    expect(reason).not.toContain(token);
  });
});

describe('certainty', () => {
  const rules = { allow: ['Bash(python *)', 'Bash(make *)'], ask: ['Bash(git push *)'], deny: ['Bash(curl *)'] };
  const sandbox = { enabled: true, autoAllowBashIfSandboxed: true };

  it.each([
    ['Bash(git log --newer-flag)', 'ask?', {}],
    ['Bash(git log --output=a)', 'ask', {}],
    ['Bash(git log --newer-flag && cargo build)', 'ask', {}],
    ['Bash(A=1; make)', 'allow?', {}],
    ['Frobnicate', 'ask?', {}],
    ['Bash(cargo build)', 'ask?', { defaultMode: 'auto' }],
    ['Bash(python a.py)', 'ask?', { defaultMode: 'auto' }],
    ['Bash(make)', 'allow', { defaultMode: 'auto' }],
    ['Write(a.txt)', 'allow', { defaultMode: 'auto' }],
    ['Bash(git push)', 'ask', { defaultMode: 'auto' }],
    ['Bash(curl a)', 'deny', { defaultMode: 'auto' }],
    ['Bash(cargo build)', 'ask?', { defaultMode: 'plan' }],
    ['Bash(cargo build)', 'ask', { defaultMode: 'plan', disableAutoMode: 'disable' }],
    ['Bash(cargo build)', 'allow?', {}, { sandbox }],
    ['Bash(cargo build)', 'ask', {}, { sandbox: { enabled: true } }],
    ['PowerShell(Get-Service)', 'ask?', {}],
    ['mcp__db__query', 'ask?', { allow: ['mcp__db'], defaultMode: 'plan', disableAutoMode: 'disable' }],
    ['mcp__db__query', 'ask', { defaultMode: 'plan', disableAutoMode: 'disable' }],
    ['Bash(make; ; curl a)', 'ask?', {}],
    ['Bash(make; ; curl a)', 'allow?', { allow: ['Bash'] }],
    ['Bash(curl "a)', 'deny', {}],
  ])('%s gives %s with %j', (call, expected, more, settings) => {
    expect(verdict(policyWith({ ...rules, ...more }, settings), call)).toBe(expected);
  });
});

describe('hooks', () => {
  const withHook = (event, matcher, handler = {}, permissions = {}) =>
    policyWith(permissions, {
      hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command: 'x', ...handler }] }] },
    });

  it.each([
    ['Edit|Write', undefined, 'Write(a)', true],
    ['Edit', undefined, 'NotebookEdit(a)', false],
    ['Edit$', undefined, 'NotebookEdit(a)', true],
    ['Task', undefined, 'Agent(Explore)', true],
    ['mcp__db__.*', undefined, 'mcp__db__drop', true],
    ['(', undefined, 'Bash(ls)', false],
    ['Bash', 'Bash(git push *)', 'Bash(ls && A=1 sudo git "push")', true],
    ['Bash', 'Bash(git push *)', 'Bash(/usr/bin/git push)', false],
    ['Bash', 'Bash(git push *)', 'Bash(echo $X)', true],
    ['Bash', 'Bash(git push *)', 'Bash(echo $HOME)', false],
    ['Bash', 'Bash(git *)', 'Bash(echo $X)', false],
    ['Bash', 'Bash(git *)', 'Bash(ls ")', true],
    ['Write', 'Write(src/**)', 'Write(src/a.ts)', true],
    ['Write', 'Write(src/**)', 'Write(lib/src/a.ts)', false],
    ['Write', 'Edit(src/**)', 'Write(src/a.ts)', false],
  ])('matcher %s with condition %s on %s fires: %s', (matcher, condition, call, fires) => {
    expect(explain(withHook('PreToolUse', matcher, { if: condition }), call).hooks).toHaveLength(Number(fires));
  });

  it.each([
    ['PreToolUse', {}, 'Bash(ls)', 'allow?'],
    ['PreToolUse', { async: true }, 'Bash(ls)', 'allow'],
    ['PreToolUse', {}, 'Bash(curl a)', 'deny'],
    ['PermissionRequest', {}, 'Bash(make)', 'ask?'],
    ['PermissionRequest', {}, 'Bash(ls)', 'allow'],
    ['PostToolUse', {}, 'Bash(ls)', 'allow'],
  ])('a %s hook %j leaves %s at %s', (event, handler, call, expected) => {
    expect(verdict(withHook(event, 'Bash', handler, { deny: ['Bash(curl *)'] }), call)).toBe(expected);
  });
});

describe('on Windows', () => {
  const policy = policyWith(
    { deny: ['Read(//c/keys/**)', 'Read(~/.aws/**)', 'Read(.env)'], allow: ['Edit(src/**)', 'Bash'] },
    {},
    { platform: 'win32', home: 'C:/Users/my name', project: 'C:/work/app' },
  );

  it.each([
    [String.raw`Read(C:\work\app\README.md)`, 'allow'],
    [String.raw`Read(c:\Work\App\README.md)`, 'allow'],
    [String.raw`Read(D:\work\app\README.md)`, 'ask'],
    [String.raw`Read(C:\keys\a.pem)`, 'deny'],
    [String.raw`Read(C:\Users\my name\.aws\config)`, 'deny'],
    [String.raw`Write(src\a.ts)`, 'allow'],
    [String.raw`Write(src\.git\config)`, 'ask'],
    ['LSP(C:/keys/a.ts)', 'deny'],
    ['Bash(cat /c/work/app/.env)', 'deny'],
    ['Bash(rm -rf C:/Windows)', 'ask'],
    [String.raw`PowerShell(gc .\.env)`, 'deny'],
    [String.raw`PowerShell(del C:\Windows)`, 'deny'],
  ])('%s gives %s', (call, expected) => {
    expect(verdict(policy, call)).toBe(expected);
  });
});

describe('parseCall', () => {
  it.each([
    ['Bash(echo $(date))', 'Bash', { command: 'echo $(date)' }],
    ['Bash({ ls; })', 'Bash', { command: '{ ls; }' }],
    [' Read(.env) ', 'Read', { file_path: '.env' }],
    ['Task(Explore)', 'Agent', { subagent_type: 'Explore' }],
    ['WebSearch(css grid)', 'WebSearch', { query: 'css grid' }],
    ['mcp__a__b', 'mcp__a__b', {}],
    ['mcp__a__b({"kind":"bulk"})', 'mcp__a__b', { kind: 'bulk' }],
  ])('reads %s', (text, tool_name, tool_input) => {
    expect(parseCall(text)).toEqual({ tool_name, tool_input });
  });

  it.each(['', 'git push', 'Bash(ls', 'mcp__a__b(text)'])('refuses %j', (text) => {
    expect(parseCall(text)).toBeUndefined();
  });
});

describe('suggestRules', () => {
  const policy = policyWith({ allow: ['Bash(make *)'], deny: ['Bash(curl *)'] });
  const project = { scope: 'project', file: `${PROJECT}/.claude/settings.json` };
  const user = { scope: 'user', file: `${HOME}/.claude/settings.json` };

  it.each([
    ['Bash(make && npm test > out.log)', 'allow', project, ['Bash(npm test)', 'Edit(/out.log)']],
    ['Bash(ls && git push -f)', 'deny', project, ['Bash(git push -f)']],
    ['Bash(node -e "f(1)")', 'allow', project, [String.raw`Bash(node -e "f\(1\)")`]],
    ['Bash(npm test $ARGS)', 'allow', project, ['Bash(npm test $ARGS)']],
    ['Read(.env)', 'deny', project, ['Read(/.env)']],
    ['Read(.env)', 'deny', user, ['Read(~/project/.env)']],
    ['Read(/srv/[id].ts)', 'allow', user, [String.raw`Read(//srv/\\[id\\].ts)`]],
    ['WebFetch(https://example.com:8443/a)', 'allow', user, ['WebFetch(domain:example.com)']],
    ['Agent(Explore)', 'deny', user, ['Agent(Explore)']],
    ['mcp__db__drop', 'ask', user, ['mcp__db__drop']],
    ['Bash(make)', 'allow', project, []],
    ['Bash(curl a)', 'allow', project, []],
    ['Write(.git/config)', 'allow', project, []],
    ['Bash(prettier *.ts)', 'allow', project, []],
  ])('for %s to %s', (call, behavior, destination, expected) => {
    expect(suggestRules(policy, parseCall(call), behavior, destination)).toEqual(expected);
  });
});

describe('at scale', () => {
  it('finds the one rule among 10,000, for each of 10,000 calls', () => {
    const shapes = [
      (n) => [`Bash(npm run task${n} *)`, `Bash(npm run task${n} --all)`],
      (n) => [`Bash(* --flag${n}=*)`, `Bash(make --flag${n}=1)`],
      (n) => [`Edit(packages/p${n}/**)`, `Write(packages/p${n}/a.ts)`],
      (n) => [`WebFetch(domain:*.h${n}.example.com)`, `WebFetch(https://www.h${n}.example.com)`],
      (n) => [`mcp__server${n}`, `mcp__server${n}__run`],
    ];
    const pairs = Array.from({ length: 10_000 }, (_, n) => shapes[n % shapes.length](n));
    const rules = pairs.map(([rule]) => rule);
    const policy = policyWith({ allow: rules });
    expect(pairs.map(([, call]) => explain(policy, call).rule?.rule)).toEqual(rules);
  });

  it('is not stalled by many stars', () => {
    const stars = `${'*a'.repeat(40)}*b*`;
    const policy = policyWith({ deny: [`Bash(${stars})`, `Read(${stars})`, `Read(${'**/a/'.repeat(20)}b)`] });
    expect(verdict(policy, `Bash(echo ${'a'.repeat(5000)})`)).toBe('allow');
    expect(verdict(policy, `Read(${'a/'.repeat(100)}${'a'.repeat(200)})`)).toBe('allow');
  });

  it('finds a denied command at the end of a line that is too long to check', () => {
    const policy = policyWith({ allow: ['Bash'], deny: ['Bash(curl *)'] });
    expect(verdict(policy, `Bash(echo ${'a'.repeat(10_100)}; curl a)`)).toBe('deny');
  });

  it('asks about substitutions nested a thousand deep', () => {
    expect(verdict(policyWith({ allow: ['Bash(make *)'] }), `Bash(make ${'$('.repeat(1000)})`)).toBe('ask');
  });

  it.each(['ls && ', 'sudo ', '"$HOME', 'A=1 ', '{', ' ', 'cd a; ', 'A=1; ', '$A ', '2>&1 ', '\\\\'])(
    'asks about 100 KB of %j',
    (piece) => {
      const command = `make ${piece.repeat(100_000 / piece.length)} x`;
      expect(verdict(policyWith({ allow: ['Bash(make *)'] }), `Bash(${command})`)).toBe('ask');
    },
  );
});

function verdictsWithFlag(permissions, calls) {
  const workspace = workspaceOf({ files: {} });
  const flags = { settings: JSON.stringify({ permissions }) };
  const policy = policyOf(configurationAt(workspace, workspace.startFolder, flags));
  return calls.map((call) => verdict(policy, call));
}

describe('keys that count only in --settings', () => {
  it('keeps file tools, and not the shell, from reading outside', () => {
    const permissions = { blockFileToolReadsOutsideWorkingDirectories: true };
    expect(verdictsWithFlag(permissions, ['Read(/srv/a)', 'Bash(cat /srv/a)'])).toEqual(['deny', 'ask']);
  });

  it('is unsure of paths once the working directories are redrawn', () => {
    const permissions = { workingDirectoriesExclude: [`${PROJECT}/lib`], deny: ['Read(.env)'] };
    expect(verdictsWithFlag(permissions, ['Read(lib/a)', 'Read(.env)', 'Bash(pwd)'])).toEqual([
      'allow?',
      'deny',
      'allow',
    ]);
  });
});

it.each([
  [{ name: 'build' }, 'allow'],
  [{ name: 'deploy' }, 'deny'],
  [{ name: 'review' }, 'ask'],
  [{ name: 'tests' }, 'ask'],
  [{ name: 'build', scriptPath: 'other.js' }, 'ask'],
])('a Workflow rule holds the exact name: %j gets %s', (input, decision) => {
  const policy = policyWith({
    allow: ['Workflow(build)', 'Workflow(review)', 'Workflow(test*)'],
    ask: ['Workflow(review)'],
    deny: ['Workflow(deploy)'],
  });
  expect(decide(policy, { tool_name: 'Workflow', tool_input: input }).decision).toBe(decision);
});
