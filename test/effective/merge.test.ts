import fc from 'fast-check';
import { expect, test } from 'vitest';
import { configurationOf, LOCAL, MANAGED_FILE, PROJECT_FILE, USER } from './support';

const FILES = [USER, PROJECT_FILE, LOCAL, MANAGED_FILE];

const word = fc.constantFrom('a', 'b', 'c');
const optional = (fields) => fc.record(fields, { requiredKeys: [] });
const settings = optional({
  language: word,
  verbose: fc.boolean(),
  env: fc.dictionary(word, word, { noNullPrototype: true }),
  companyAnnouncements: fc.array(word),
  fallbackModel: fc.array(word),
  disableRemoteControl: fc.boolean(),
  permissions: optional({ deny: fc.array(fc.constantFrom('Read', 'Edit', 'Bash(ls)')) }),
});
const ladder = fc.tuple(...FILES.map(() => settings));

const resolved = (layers) =>
  configurationOf({ files: Object.fromEntries(layers.map((layer, index) => [FILES[index], layer])) });
const merged = (layers) => resolved(layers).settings.values;
const forAll = (...parts) => fc.assert(fc.property(...parts));
const lastOf = (layers, key) => layers.findLast((layer) => key in layer)?.[key];

test('a file by itself merges to itself', () =>
  forAll(settings, (layer) => void expect(merged([layer])).toEqual(layer)));

test('the highest scope decides a scalar, a whole-value key and each variable', () =>
  forAll(ladder, (layers) => {
    const { language, fallbackModel, env = {} } = merged(layers);
    expect([language, fallbackModel]).toEqual([lastOf(layers, 'language'), lastOf(layers, 'fallbackModel')]);
    expect(env).toEqual(Object.assign({}, ...layers.map((layer) => layer.env)));
  }));

test('lists add up in order, without repeats once two files set them', () =>
  forAll(ladder, (layers) => {
    const lists = layers.map((layer) => layer.companyAnnouncements).filter(Boolean);
    expect(merged(layers).companyAnnouncements).toEqual(lists.length > 1 ? [...new Set(lists.flat())] : lists[0]);
  }));

test('the strict value wins from any scope', () =>
  forAll(ladder, (layers) => {
    expect(merged(layers).disableRemoteControl ?? false).toBe(layers.some((layer) => layer.disableRemoteControl));
  }));

test('no scope can take away a deny rule', () =>
  forAll(ladder, (layers) => {
    const active = resolved(layers).permissions.rules.filter(({ status }) => status === 'active');
    expect(new Set(active.map(({ rule }) => rule))).toEqual(
      new Set(layers.flatMap((layer) => layer.permissions?.deny ?? [])),
    );
  }));

test('a dropped file counts as an empty one', () =>
  forAll(ladder, fc.nat(2), (layers, index) => {
    expect(merged(layers.with(index, { ...layers[index], cleanupPeriodDays: 'x' }))).toEqual(
      merged(layers.with(index, {})),
    );
  }));

test('every active value is in the merged object, and every loser names a winner elsewhere', () =>
  forAll(ladder, (layers) => {
    const { values, entries } = resolved(layers).settings;
    for (const { path, value, status, winner, file, span } of entries) {
      const actual = path.reduce((holder, key) => holder?.[key], values);
      if (status !== 'active')
        expect([status, winner.file === file && winner.span === span]).toEqual(['overridden', false]);
      else if (typeof value !== 'object') expect([actual].flat()).toContain(value);
    }
  }));

test('every section resolves, whatever JSON the files hold', () => {
  const key = fc.constantFrom(
    'permissions',
    'allow',
    'defaultMode',
    'hooks',
    'Stop',
    'env',
    'sandbox',
    'enabledPlugins',
    'claudeMdExcludes',
    'mcpServers',
    'allowedMcpServers',
    'plugins',
    'name',
    '__proto__',
  );
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(tie('tree'), { maxLength: 3 }),
      fc.dictionary(key, tie('tree'), { maxKeys: 4 }),
    ),
  }));
  const paths = [
    ...FILES,
    '.mcp.json',
    '~/.claude.json',
    '~/.claude/plugins/installed_plugins.json',
    '~/.claude/skills/a/.claude-plugin/plugin.json',
  ];
  forAll(fc.tuple(...paths.map(() => fc.dictionary(key, tree))), (contents) => {
    const configuration = configurationOf({
      files: Object.fromEntries(paths.map((path, index) => [path, JSON.stringify(contents[index])])),
    });
    const {
      settings: { entries },
      permissions,
      hooks,
      mcpServers,
      plugins,
      memory,
    } = configuration;
    for (const entry of [entries, permissions.rules, permissions.modes, hooks, mcpServers, plugins, memory].flat()) {
      expect(entry.status === 'active' || entry.reason.length > 0).toBe(true);
    }
  });
});
