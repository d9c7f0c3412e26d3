import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GRANTS, GUARDS, PATHS_FROM_FILE } from '#schemas/catalog/grants';
import { settings } from '#schemas/settings/index';
import { configurationAt, planChange, settingKeys, viewTree } from '#core/index';
import { anchorsOf } from '#core/permissions/compile';
import { matchesPath, parsePathPattern } from '#core/permissions/matchers/path';
import { alternatives, shapeOf } from '#core/shape/shape';
import { applyEdits } from '#core/text/span';
import { workspaceOf } from '../support/fixture';
import { allRows } from '../support/views';

const FILES = {
  user: '~/.claude/settings.json',
  project: '.claude/settings.json',
  local: '.claude/settings.local.json',
};
const SCOPES = Object.keys(FILES);
const LISTS = ['deny', 'ask', 'allow'];

/** A machine with a settings file for each of the given scopes, whose changes are applied as the editor would. */
function machine(byScope, scenario = {}, options?) {
  const files = Object.fromEntries(Object.entries(byScope).map(([scope, content]) => [FILES[scope] ?? scope, content]));
  const workspace = workspaceOf({ ...scenario, files }, options);
  const configuration = () => configurationAt(workspace, workspace.startFolder);
  const text = (scope) => workspace.lines(workspace.disk.absolute(FILES[scope])).text;
  const save = ({ file, before, edit }) => workspace.setBuffer(file, applyEdits(before, [edit]));
  function make(change) {
    const plan = planChange(configuration(), change);
    plan.edits?.forEach(save);
    return plan;
  }
  function entry(label) {
    const view = ['permissions', 'settings'].find((each) =>
      allRows(workspace, each).some((row) => row.label === label),
    );
    const { id } = allRows(workspace, view).find((row) => row.label === label);
    return viewTree(workspace, view, workspace.startFolder).item(id).written;
  }
  return {
    configuration,
    text,
    save,
    make,
    json: (scope) => JSON.parse(text(scope)),
    move: (label, scope, behavior?) => make({ kind: 'move', entry: entry(label), scope, behavior }),
    remove: (label) => make({ kind: 'remove', entry: entry(label) }),
  };
}

const rules = (lists) => ({ permissions: lists });
const TOKEN = { env: { API_TOKEN: 'hunter2' } };

describe('edits', () => {
  test('keep the layout of both files', () => {
    const { move, text } = machine({
      project: '{\r\n\t"permissions": { "deny": ["Read(a)", "Read(b)"] }\r\n}',
      local: '{\n    "model":   "opus"\n}\n',
    });
    expect(move('Read(a)', 'local').summary).toBe('Moved `Read(a)` to the `deny` list in your local settings.');
    expect(text('project')).toBe('{\r\n\t"permissions": { "deny": ["Read(b)"] }\r\n}');
    expect(text('local')).toBe(
      '{\n    "model":   "opus",\n    "permissions": {\n        "deny": [\n            "Read(a)"\n        ]\n    }\n}\n',
    );
  });

  test('merge an object into the one that is there', () => {
    const { make, configuration, json } = machine({ project: { env: { A: '1' } }, local: { env: { B: '2' } } });
    const entry = configuration().settings.from('project').originOf('env');
    expect(make({ kind: 'move', entry, scope: 'local' }).warnings).toEqual([]);
    expect([json('project'), json('local')]).toEqual([{}, { env: { B: '2', A: '1' } }]);
  });

  test('remove the value for which a file is dropped', () => {
    const { remove, configuration } = machine({ project: { cleanupPeriodDays: 'x', model: 'opus' } });
    remove('cleanupPeriodDays: x');
    expect(configuration().settings.values).toEqual({ model: 'opus' });
  });
});

describe('a move is refused', () => {
  const statusLine = { statusLine: { type: 'command', command: 'date' } };
  test.each([
    ['into a file that does not parse', { project: { model: 'opus' }, local: '{,}' }, 'model: opus', 'local', /Mend/],
    ['out of one', { project: '{"model": "opus",}' }, 'model: opus', 'local', /Mend/],
    ['into a dropped file', { project: { model: 'opus' }, local: { env: 1 } }, 'model: opus', 'local', /ignore all/],
    ['into a list', { project: { model: 'opus' }, local: '[]' }, 'model: opus', 'local', /stands where/],
    [
      'into a scope that may not set it',
      { user: rules({ defaultMode: 'auto' }) },
      'Mode: auto',
      'project',
      /do nothing/,
    ],
    ['for a part that cannot stand alone', { project: statusLine }, 'command: date', 'local', /needs|must/],
    ['to where it is', { project: { model: 'opus' } }, 'model: opus', 'project', /already/],
  ])('%s', (_, files, label, scope, reason) => {
    expect(machine(files).move(label, scope).refusal).toMatch(reason);
  });

  test('into a list that would skip the rule', () => {
    expect(machine({ user: rules({ deny: ['mcp__*'] }) }).move('mcp__*', 'user', 'allow').refusal).toMatch(/skips/);
  });

  test('into a link to the same file', () => {
    const { move } = machine({ project: { model: 'opus' } }, { symlinks: { [FILES.local]: 'settings.json' } });
    expect(move('model: opus', 'project').refusal).toMatch(/one and the same/);
  });

  test('out of managed settings', () => {
    const { make, configuration } = machine({ '/etc/claude-code/managed-settings.json': { model: 'opus' } });
    const entry = configuration().settings.originOf('model');
    expect(make({ kind: 'move', entry, scope: 'user' }).refusal).toMatch(/read-only/);
  });
});

test('a removal that would cost the whole file is refused', () => {
  const { remove } = machine({ project: { statusLine: { type: 'command', command: 'date' } } });
  expect(remove('command: date').refusal).toMatch(/ignore all/);
});

describe('a move asks first', () => {
  const writable = { sandbox: { filesystem: { denyWrite: ['./out'] } } };
  test.each([
    ['to commit a secret', { local: TOKEN }, 'env', 'project', /secret.*committed/],
    [
      'to put one in a tracked file',
      { user: TOKEN, local: {} },
      'env',
      'local',
      /secret.*committed/,
      { tracked: [FILES.local] },
    ],
    ['to put one in a new local file', { user: TOKEN }, 'env', 'local', /git ignores/],
    ['to grant something everywhere', { local: rules({ allow: ['WebSearch'] }) }, 'WebSearch', 'user', /every project/],
    ['to guard one project only', { user: rules({ deny: ['WebSearch'] }) }, 'WebSearch', 'local', /other projects/],
    ['to replace a value', { user: { model: 'a' }, local: { model: 'b' } }, 'model: b', 'user', /replaces `model`/],
    ['to lose to another', { project: { model: 'a' }, local: { model: 'b' } }, 'model: b', 'user', /overridden/],
    ['to beat another', { project: { model: 'a' }, user: { model: 'b' } }, 'model: b', 'local', /changes the value/],
    [
      'to wait for trust',
      { user: rules({ allow: ['WebSearch'] }) },
      'WebSearch',
      'project',
      /trust/,
      { trusted: false },
    ],
    ['to change what a path starts from', { project: writable }, './out', 'user', /start from/],
    ['to move an exception', { project: rules({ deny: ['Read(!a)'] }) }, 'Read(!a)', 'local', /exception/],
  ])('%s', (_, files, label, scope, warning, scenario?) => {
    expect(machine(files, scenario).move(label, scope).warnings).toEqual([expect.stringMatching(warning)]);
  });

  test('but not for a secret that stays private, or a deny rule for every project', () => {
    expect(machine({ local: TOKEN }).move('env', 'user').warnings).toEqual([]);
    expect(machine({ local: rules({ deny: ['WebSearch'] }) }).move('WebSearch', 'user').warnings).toEqual([]);
  });
});

test('a new rule is checked as Claude Code would read it', () => {
  const add = (rule) =>
    machine({ local: rules({ deny: ['Bash'] }) }).make({ kind: 'add-rule', rule, behavior: 'deny', scope: 'local' });
  expect(add('Bash(rm').refusal).toMatch(/skips/);
  expect(add('Bash').refusal).toMatch(/already/);
  expect(add('Write(src/**)').warnings).toEqual([expect.stringContaining('Edit')]);
  expect(add('Edit(src/**)').warnings).toEqual([]);
});

test.each([
  ['model', '4', '4'],
  ['cleanupPeriodDays', '4', 4],
  ['sandbox.enabled', 'true', true],
  ['sandbox.excludedCommands', 'docker', ['docker']],
  ['env', '{"A": "1"}', { A: '1' }],
])('%s reads %s', (name, text, value) => {
  expect(
    settingKeys()
      .find((key) => key.name === name)
      .read(text),
  ).toEqual(value);
});

test.each([...GRANTS, ...GUARDS, ...PATHS_FROM_FILE])('%s is a setting', (name) => {
  const fields = (shape, key) =>
    alternatives(shape).flatMap((form) =>
      form.kind === 'array' ? fields(form.item(0), key) : (form.field?.(key) ?? []),
    );
  const found = name
    .split('.')
    .reduce((shapes, key) => shapes.flatMap((each) => fields(each, key)), [shapeOf(settings)]);
  expect(found).not.toEqual([]);
});

describe('for any files', () => {
  const list = fc.uniqueArray(fc.constantFrom('Bash(a)', 'Bash(é "😀")', 'Read(b/**)', 'WebSearch'), { maxLength: 3 });
  const content = fc.record(
    {
      model: fc.constantFrom('opus', 'haiku'),
      permissions: fc.record({ deny: list, ask: list, allow: list }, { requiredKeys: [] }),
    },
    { requiredKeys: [] },
  );
  const text = fc
    .tuple(content, fc.constantFrom('', '  ', '\t'), fc.constantFrom('\n', '\r\n'), fc.constantFrom('', '\uFEFF'))
    .map(([value, indent, end, bom]) => bom + JSON.stringify(value, null, indent).replaceAll('\n', end));
  const files = fc.record(
    { user: fc.oneof(text, fc.constant('')), project: text, local: text },
    { requiredKeys: ['project'] },
  );
  const listed = (configuration) =>
    configuration.permissions.rules
      .map(({ scope, behavior, rule, status }) => `${scope} ${behavior} ${rule} ${status}`)
      .toSorted();

  test('a move changes that rule alone, and it is in some file after each save', () => {
    fc.assert(
      fc.property(
        files,
        fc.nat(),
        fc.constantFrom(...SCOPES),
        fc.constantFrom(...LISTS),
        (start, index, scope, behavior) => {
          const { configuration, save } = machine(start);
          const before = configuration();
          const entry = before.permissions.rules[index % before.permissions.rules.length];
          fc.pre(entry !== undefined && (entry.scope !== scope || entry.behavior !== behavior));
          const [from, to] = [`${entry.scope} ${entry.behavior}`, `${scope} ${behavior}`].map(
            (place) => `${place} ${entry.rule} active`,
          );
          for (const edit of planChange(before, { kind: 'move', entry, scope, behavior }).edits) {
            save(edit);
            expect(listed(configuration())).toContain(to);
          }
          const expected = new Set([...listed(before).filter((each) => each !== from), to]);
          expect(listed(configuration())).toEqual([...expected].toSorted());
          expect(configuration().settings.values.model).toBe(before.settings.values.model);
        },
      ),
    );
  });

  test('adding a rule and removing it again leaves the others as they were', () => {
    fc.assert(
      fc.property(files, fc.constantFrom(...SCOPES), fc.constantFrom(...LISTS), (start, scope, behavior) => {
        const { configuration, make, remove } = machine(start);
        const before = listed(configuration());
        make({ kind: 'add-rule', rule: 'Bash(new)', behavior, scope });
        expect(listed(configuration())).toEqual([...before, `${scope} ${behavior} Bash(new) active`].toSorted());
        remove('Bash(new)');
        expect(listed(configuration())).toEqual(before);
      }),
    );
  });

  test('a moved `/path` rule matches the same files', () => {
    const project = fc.constantFrom('/home/user/shop', '/srv/a [b] (c)*', '/home/user/é?');
    const path = fc.constantFrom('/src/**', '/src', '/*.ts', '/**', '/**/a.ts');
    const scopes = fc.shuffledSubarray(SCOPES, { minLength: 2, maxLength: 2 });
    fc.assert(
      fc.property(project, path, scopes, fc.constantFrom(...LISTS), (cwd, pattern, [from, to], behavior) => {
        const { configuration, make } = machine(
          { [from]: rules({ [behavior]: [`Read(${pattern})`] }) },
          {},
          { project: cwd },
        );
        const probes = [cwd, '/home/user/.claude', '/home/user/éx', '/srv/a b (c)'].flatMap((folder) =>
          ['a.ts', 'src/a.ts', 'lib/src/b'].map((name) => `${folder}/${name}`),
        );
        const matched = () => {
          const [entry] = configuration().permissions.rules;
          const anchors = anchorsOf(entry, { host: configuration().workspace.host, cwd });
          return probes.filter((probe) =>
            matchesPath(parsePathPattern(entry.parsed.content, behavior), anchors, probe),
          );
        };
        const before = matched();
        make({ kind: 'move', entry: configuration().permissions.rules[0], scope: to });
        expect(configuration().permissions.rules[0].scope).toBe(to);
        expect(before).not.toEqual([]);
        expect(matched()).toEqual(before);
      }),
    );
  });
});
