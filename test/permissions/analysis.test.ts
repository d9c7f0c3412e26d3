import { describe, expect, test } from 'vitest';
import { findingsIn } from '../support/findings';
import { outline } from '../support/views';

const [PROJECT, LOCAL] = ['.claude/settings.json', '.claude/settings.local.json'];
const [USER, MANAGED] = ['~/.claude/settings.json', '/etc/claude-code/managed-settings.json'];
const CODES = /^(?:shadowed|redundant|duplicate|locked-out)-rule$|^internal-error$/;

const findings = (byFile, scenario = {}) => {
  const files = Object.fromEntries(Object.entries(byFile).map(([file, permissions]) => [file, { permissions }]));
  return findingsIn({ ...scenario, files: { ...files, ...scenario.files } }).filter(({ code }) => CODES.test(code));
};
const isTidied = ({ fixes }) => fixes?.()[0]?.provenHarmless === true;
const verdicts = (...args) =>
  findings(...args).map((each) => `${each.severity} ${each.code} ${each.text}${isTidied(each) ? ', tidied' : ''}`);

describe('a rule under a stricter one', () => {
  test.each([
    ['Bash(git push origin main)', 'deny', 'Bash(git push *)', true],
    ['Bash(git push origin *)', 'deny', 'Bash(git push:*)', true],
    ['Bash(git push --force *)', 'ask', 'Bash(git *--force*)', false],
    ['Bash(sudo rm -r build)', 'deny', 'Bash(rm *)', true],
    ['Bash(make && git push)', 'ask', 'Bash(git push *)', false],
    ['Bash(make *)', 'deny', 'Bash', true],
    ['Bash', 'ask', 'Bash(*)', false],
    ['PowerShell(rm build)', 'deny', 'PowerShell(Remove-Item *)', true],
    ['Read(.env.example)', 'deny', 'Read(.env*)', false],
    ['Read(~/project/secrets/*.md)', 'deny', 'Read(secrets/**)', false],
    ['Edit(src/**/*.ts)', 'ask', 'Edit(src/**)', false],
    ['Edit(secrets/notes.md)', 'deny', 'Read(secrets/**)', false],
    ['Edit(src/**)', 'deny', 'Edit', false],
    ['WebFetch(domain:api.example.com)', 'deny', 'WebFetch(domain:*.example.com)', true],
    ['WebFetch(domain:example.com)', 'deny', 'WebFetch', false],
    ['mcp__db__query', 'deny', 'mcp__db', true],
    ['mcp__db', 'ask', 'mcp__*', false],
    ['Skill(deploy-docs)', 'deny', 'Skill(deploy *)', true],
  ])('%s never takes effect under %s %s', (rule, behavior, guard, tidied) => {
    const lists = { [PROJECT]: { allow: [rule], [behavior]: [guard] } };
    expect(verdicts(lists)).toEqual([`warning shadowed-rule ${rule}${tidied ? ', tidied' : ''}`]);
    expect(findings(lists)[0].message).toContain(`the ${behavior} rule \`${guard.replace('(*)', '')}\` comes first`);
  });

  test.each([
    ['Bash(git push *)', { deny: ['Bash(git push --force *)'] }],
    ['Bash(git push *)', { deny: ['Bash(git push)'] }],
    ['Bash(git pushall)', { deny: ['Bash(git push *)'] }],
    ['Bash(echo rm x)', { deny: ['Bash(rm *)'] }],
    ['Read(.env.example)', { deny: ['Read(.env*)', 'Read(!.env.example)'] }],
    ['Read(src/*.ts)', { deny: ['Read(src/?.ts)'] }],
    ['Read(src/**/index.ts)', { deny: ['Read(src/*/index.ts)'] }],
    ['Read(notes.md)', { deny: ['Read(/notes.md)', 'Edit(notes.md)'] }],
    ['WebFetch(domain:example.com)', { deny: ['WebFetch(domain:*.example.com)'] }],
    ['mcp__db2__query', { deny: ['mcp__db'] }],
    ['Skill(deploy)', { ask: ['Skill(deploy)'] }],
  ])('%s works beside %j', (rule, guards) => {
    expect(verdicts({ [PROJECT]: { allow: [rule], ...guards } })).toEqual([]);
  });

  test('names the scope of the other rule and points at it, but is not tidied', () => {
    const [finding] = findings({ [PROJECT]: { allow: ['Bash(curl -s *)'] }, [USER]: { deny: ['Bash(curl *)'] } });
    expect(finding.message).toContain('`Bash(curl *)` in your personal settings');
    expect(finding.related).toMatchObject([{ file: '/home/user/.claude/settings.json' }]);
    expect(isTidied(finding)).toBe(false);
  });

  test('is a note when it works in other projects', () => {
    expect(verdicts({ [USER]: { allow: ['Bash(curl *)'] }, [PROJECT]: { ask: ['Bash(curl *)'] } })).toEqual([
      'info shadowed-rule Bash(curl *)',
    ]);
  });

  test('a dead ask rule is reported and kept', () => {
    expect(verdicts({ [PROJECT]: { ask: ['Bash(rm -r *)'], deny: ['Bash(rm *)'] } })).toEqual([
      'warning shadowed-rule Bash(rm -r *)',
    ]);
  });

  test('a domain is left alone where the sandbox or a policy gives it a use', () => {
    const permissions = { allow: ['WebFetch(domain:example.com)'], ask: ['WebFetch'] };
    expect(verdicts({}, { files: { [PROJECT]: { permissions, sandbox: { enabled: true } } } })).toEqual([]);
    expect(verdicts({ [MANAGED]: { ...permissions, webFetchAllowRulesSkipAsk: true } })).toEqual([]);
    expect(verdicts({ [MANAGED]: permissions })).toHaveLength(1);
  });
});

describe('an allow rule beside a broader one', () => {
  test.each([
    ['Bash(git commit -m "fix: a typo")', 'Bash(git commit:*)', 'tidied'],
    ['Bash(make test *)', 'Bash(make *)', 'tidied'],
    ['Bash(make:*)', 'Bash(make *)', 'tidied'],
    ['Edit(src/api/*.ts)', 'Edit(src/**)', 'tidied'],
    ['WebFetch(domain:a.example.com)', 'WebFetch(domain:*.example.com)', 'tidied'],
    ['mcp__db__query', 'mcp__db__*', 'tidied'],
    ['Bash(npm run build)', 'Bash(npm run *)', 'in auto mode'],
    ['Bash(make test)', 'Bash', 'in auto mode'],
    ['Bash(make test *)', 'Bash(make*)', 'behind `xargs`'],
    ['Edit(/src/api/**)', 'Edit(src/**)', 'from another folder'],
    ['WebFetch(domain:example.com)', 'WebFetch', 'in the sandbox'],
  ])('%s beside %s: %s', (narrow, broad, outcome) => {
    const [finding, ...more] = findings({ [PROJECT]: { allow: [broad, narrow] } });
    expect([finding.code, finding.text, more]).toEqual(['redundant-rule', JSON.stringify(narrow).slice(1, -1), []]);
    expect(isTidied(finding) ? 'tidied' : finding.message).toContain(outcome);
  });

  test.each([
    ['Bash(make $(cat targets))', 'Bash(make *)'],
    ['Bash(make && ./deploy)', 'Bash(make *)'],
    ['Bash(find . -delete)', 'Bash(find *)'],
    ['Edit(src/**)', 'Edit'],
  ])('%s does more than %s', (narrow, broad) => {
    expect(verdicts({ [PROJECT]: { allow: [broad, narrow] } })).toEqual([]);
  });

  test('only a personal rule justifies removing a personal one', () => {
    const between = (narrow, broad, scenario) =>
      verdicts({ [narrow]: { allow: ['Bash(make test)'] }, [broad]: { allow: ['Bash(make *)'] } }, scenario);
    expect(between(LOCAL, USER)).toEqual(['info redundant-rule Bash(make test), tidied']);
    expect(between(LOCAL, USER, { tracked: [LOCAL] })).toEqual(['hint redundant-rule Bash(make test)']);
    expect(between(LOCAL, PROJECT)).toEqual(['hint redundant-rule Bash(make test)']);
    expect([between(PROJECT, USER), between(PROJECT, LOCAL), between(USER, PROJECT)]).toEqual([[], [], []]);
  });
});

test('a narrower guard is only a hint, and its second copy goes', () => {
  expect(verdicts({ [PROJECT]: { deny: ['Bash(rm *)', 'Bash(rm -r *)', 'Bash(rm *)'] } })).toEqual([
    'hint redundant-rule Bash(rm -r *)',
    'info duplicate-rule Bash(rm *), tidied',
  ]);
});

test('a copy after a `!` pattern stays', () => {
  expect(verdicts({ [PROJECT]: { deny: ['Read(*.key)', 'Read(!dev*)', 'Read(*.key)'] } })).toEqual([]);
});

test('a lock switches off the rules of every other scope', () => {
  const files = { [MANAGED]: { allowManagedPermissionRulesOnly: true, permissions: { deny: ['WebSearch'] } } };
  expect(verdicts({ [PROJECT]: { deny: ['Read(.env)'] }, [USER]: { allow: ['Bash(make)'] } }, { files })).toEqual([
    'warning locked-out-rule "Bash(make)"',
    'warning locked-out-rule "Read(.env)"',
  ]);
});

describe('a grant', () => {
  const notes = (rule) =>
    findingsIn({ files: { [PROJECT]: { permissions: { allow: [rule] } } } }).map(
      ({ severity, code }) => `${severity} ${code}`,
    );

  test.each(['Bash(python:*)', 'Bash(npx *)', 'Bash(uv run *)', 'Bash(npm *)', 'Bash(.venv/bin/python*)'])(
    '%s is broader than it looks',
    (rule) => expect(notes(rule)).toEqual(['info broad-grant']),
  );

  test.each(['Bash(python -m pytest *)', 'Bash(npx eslint *)', 'Bash(npm run *)', 'Bash(node * --help)', 'Bash(npx)'])(
    '%s is what it seems',
    (rule) => expect(notes(rule)).toEqual([]),
  );
});

test('the sidebar says it beside each rule', () => {
  const permissions = { ask: ['Bash(rm *)'], allow: ['Bash(rm a)', 'Bash(npx *)', 'Bash(make *)', 'Bash(make a)'] };
  expect(
    outline('permissions', { [PROJECT]: { permissions } })
      .split('\n')
      .slice(-4),
  ).toEqual([
    '  Bash(rm a) | project · shadowed [warning] (1)',
    '  Bash(npx *) | project · runs any code',
    '  Bash(make *) | project',
    '  Bash(make a) | project · covered',
  ]);
});
