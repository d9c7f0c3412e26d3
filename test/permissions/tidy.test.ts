import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, configurationAt } from '#core/index';
import { removableIn, tidyingEdits } from '#core/permissions/analysis/tidy';
import { parseCall } from '#core/permissions/call';
import { decide } from '#core/permissions/decide';
import { policyOf } from '#core/permissions/policy';
import { applyEdits } from '#core/text/span';
import { workspaceOf } from '../support/fixture';
import { PROJECT } from '../support/memory-host';

const [SHARED, LOCAL, USER] = ['.claude/settings.json', '.claude/settings.local.json', '~/.claude/settings.json'];
const each = (tool, contents) => contents.map((content) => `${tool}(${content})`);
const words = (text) => text.trim().split(/\s+/);

const LINES = [
  'make',
  'make a',
  'make a b',
  'make $(ls)',
  'make a && make b',
  'make "a"',
  'make a > out',
  'sudo make a',
];
const PATTERNS = words(
  'src/** /src/** src/a src/*.ts src/?.ts *.ts !a.ts !src ** src/*/a.ts src/**/a.ts src/ ~/** ~/project/src/a.ts',
);
const PATHS = words('src src/a src/a.ts src/ab.ts src/x/a.ts src/x/y/a.ts a.ts x/src/a ~/project/src/a.ts ~/a.ts');

/** Rules that bear on each other, with calls that tell them apart. */
const FAMILIES = [
  { rules: each('Edit', words('*.ts a*.ts a.ts !a.ts !a*')), calls: each('Write', words('a.ts ab.ts b.ts')) },
  {
    rules: ['Bash', ...each('Bash', [...LINES, 'make *', 'make:*', 'make*', 'make a *', 'make * b', '* a'])],
    calls: [
      ...each('Bash', [...LINES, 'xargs make a', '"make" a', 'CI=1 make a', 'timeout 5 make a', 'make  a', 'maker']),
      ...each('Monitor', ['make a', 'make']),
    ],
  },
  {
    rules: each('Bash', [
      'npm *',
      'npm run *',
      'npm run a',
      'npm run a *',
      'find *',
      'find . -delete',
      'cat *',
      'cat a && cat b',
      'cat /srv/a',
    ]),
    calls: each('Bash', ['npm run a', 'npm run a b', 'npm ci', 'find . -delete', 'cat a && cat b', 'cat /srv/a']),
  },
  {
    rules: ['Edit', ...each('Edit', PATTERNS), ...each('Read', ['src/**', '~/**', '~/*.ts'])],
    calls: PATHS.flatMap((path) => [`Write(${path})`, `Read(${path})`, `Bash(echo > ${path})`]),
  },
  {
    rules: [
      'WebFetch',
      ...words('* *.a.com *.b.a.com b.a.com b*.a.com a.com').map((host) => `WebFetch(domain:${host})`),
    ],
    calls: words('a.com b.a.com bb.a.com c.b.a.com z.org').map((host) => `WebFetch(https://${host})`),
  },
  {
    rules: words('mcp__a mcp__a__* mcp__a__b mcp__a__b* mcp__* mcp__ab'),
    calls: words('mcp__a__b mcp__a__bc mcp__a__c mcp__ab__c'),
  },
];

const cases = fc.constantFrom(...FAMILIES).chain(({ rules, calls }) => {
  const list = (maxLength) => fc.array(fc.constantFrom(...rules), { maxLength });
  const file = fc.record({ permissions: fc.record({ allow: list(6), ask: list(1), deny: list(2) }) });
  return fc.record({
    files: fc.record({ [SHARED]: file, [LOCAL]: file, [USER]: file }),
    tidied: fc.constantFrom(SHARED, LOCAL, USER),
    calls: fc.constant(calls),
  });
});

/** It takes three rules in one order, which chance seldom brings. */
const EXEMPTION = {
  files: { [SHARED]: { permissions: { allow: each('Edit', ['*.ts', '!a*', 'a.ts']), ask: [], deny: [] } } },
  tidied: SHARED,
  calls: ['Write(a.ts)'],
};

/** The others who use a file: teammates have other personal files, and its owner has other projects. */
const companyOf = (tidied, files) => [files, tidied === LOCAL ? { [USER]: files[USER] } : {}];
const STARTS = [{}, { trusted: false }, { cwd: `${PROJECT}/src` }];

function decisions(files, calls) {
  return STARTS.flatMap((start) => {
    const workspace = workspaceOf({ ...start, files });
    return ['default', 'auto'].flatMap((permissionMode) => {
      const policy = policyOf(configurationAt(workspace, workspace.startFolder, { permissionMode }));
      const setting = JSON.stringify({ ...start, permissionMode });
      return calls.map((call) => `${setting} ${call}: ${decide(policy, parseCall(call)).decision}`);
    });
  });
}

function tidy(files, path) {
  const workspace = workspaceOf({ files });
  const file = workspace.disk.absolute(path);
  const removable = removableIn(workspace, file);
  return JSON.parse(applyEdits(workspace.lines(file).text, tidyingEdits(removable)));
}

test('tidying changes no decision for anyone who uses the file, and keeps every guard', () => {
  let removed = 0;
  fc.assert(
    fc.property(cases, ({ files, tidied, calls }) => {
      const [before, after] = [files[tidied], tidy(files, tidied)];
      for (const guards of ['ask', 'deny']) {
        expect(new Set(after.permissions[guards])).toEqual(new Set(before.permissions[guards]));
      }
      if (JSON.stringify(before) === JSON.stringify(after)) return;
      removed += new Set(before.permissions.allow).size - new Set(after.permissions.allow).size;
      for (const company of companyOf(tidied, files)) {
        expect(decisions({ ...company, [tidied]: after }, calls)).toEqual(
          decisions({ ...company, [tidied]: before }, calls),
        );
      }
    }),
    { examples: [[EXEMPTION]] },
  );
  expect(removed).toBeGreaterThan(50);
});

test('one fix tidies a file of 10,000 rules', () => {
  const SHAPES = [
    (n) => `Bash(tool${n % 500} *)`,
    (n) => `Bash(tool${n % 700} build "target ${n}")`,
    (n) => `Edit(packages/p${n % 300}/${n % 2 ? '**' : `file${n}.ts`})`,
    (n) => `WebFetch(domain:site${n}.example.com)`,
    (n) => `mcp__server${n % 50}__tool${n}`,
  ];
  const allow = Array.from({ length: 10_000 }, (_, n) => SHAPES[n % SHAPES.length](Math.floor(n / SHAPES.length)));
  const workspace = workspaceOf({ files: { [LOCAL]: { permissions: { allow, deny: ['Bash(tool7 *)'] } } } });
  const fixes = new Set(check(workspace, workspace.disk.absolute(LOCAL)).map((finding) => finding.fixes?.()[0]));
  expect([...fixes].filter((fix) => fix?.provenHarmless)).toHaveLength(1);
});
