import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { machineWith } from '../support/machine';

const SETTINGS = '.claude/settings.json';
const SKILL = '.claude/skills/notes/SKILL.md';
const skill = (...fields) => `---\n${fields.join('\n')}\n---\nDraft the notes.\n`;
const findings = (machine, ...args) =>
  JSON.parse(machine.run(['check', '--format', 'json', ...args]).stdout).diagnostics;

describe('exit code', () => {
  test.each([
    [0, {}, []],
    [0, { [SETTINGS]: { permissions: { deny: ['Write(a)'] } } }, []],
    [1, { [SETTINGS]: { permissions: { deny: ['Write(a)'] } } }, ['--strict']],
    [1, { [SETTINGS]: '{,}' }, []],
    [2, {}, ['missing']],
    [2, {}, ['--format', 'xml']],
  ])('is %i for %j with %j', (status, files, args) => {
    expect(machineWith(files).run(['check', ...args]).status).toBe(status);
  });
});

test('prints the cause, the cost and a frame whose carets fit wide characters', () => {
  const text =
    '{\r\n\t"language": "日本語", "cleanupPeriodDays": "30",\r\n\t"permissions": { "deny": ["Read(.env)"] }\r\n}';
  expect(machineWith({ [SETTINGS]: text }).run(['check']).stdout).toBe(
    [
      '.claude/settings.json:2:42 error invalid-value',
      '  Claude Code ignores this whole file, and its 1 deny rule with it: `cleanupPeriodDays` must be a number.',
      '    2 │   "language": "日本語", "cleanupPeriodDays": "30",',
      `      │ ${' '.repeat(45)}^^^^`,
      '',
      'Checked 1 file: 1 error.',
      '',
    ].join('\n'),
  );
});

test('finds nested projects and plugins, and nothing in lookalikes or dependencies', () => {
  const broken = skill('description: x', 'effort: most');
  const machine = machineWith({
    [`packages/a b/${SKILL}`]: broken,
    'kit/.claude-plugin/plugin.json': { name: 'kit' },
    'kit/skills/notes/SKILL.md': broken,
    'src/agents/notes.md': broken,
    '.github/skills/notes/SKILL.md': broken,
    '.vscode/settings.json': '{,}',
    [`node_modules/x/${SKILL}`]: broken,
  });
  expect(findings(machine).map(({ file }) => file)).toEqual(['kit/skills/notes/SKILL.md', `packages/a b/${SKILL}`]);
});

test('a BOM moves no column', () => {
  const [plain, marked] = ['', '\uFEFF'].map((bom) => findings(machineWith({ [SETTINGS]: `${bom}{ "model": 1 }` })));
  expect(plain).toHaveLength(1);
  expect(marked).toEqual(plain);
});

test.each(['pretty', 'json', 'sarif', 'github'])('%s output holds no secret and no control character', (format) => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const deny = [`Shell(curl -H "Authorization: Bearer ${token}")`, 'Evil\u001B[2J\n::error::x'];
  const { stdout } = machineWith({
    [SETTINGS]: JSON.stringify({ env: { DB_PASSWORD: 'hunter2-horse' }, permissions: { deny } }),
  }).run(['check', '--format', format]);
  expect(stdout).toContain('unknown-tool');
  for (const leak of [token, 'hunter2', '\u001B', '\n::error::x']) expect(stdout).not.toContain(leak);
});

test('writes GitHub annotations', () => {
  const { stdout } = machineWith({ [`a,b/${SETTINGS}`]: '{ "effortLevel": "100%" }' }).run([
    'check',
    '--format',
    'github',
  ]);
  expect(stdout).toMatch(
    /^::error file=a%2Cb\/\.claude\/settings\.json,line=1,endLine=1,col=18,endColumn=24,title=invalid-value::Claude Code ignores .*\n$/,
  );
});

test('writes SARIF that its schema accepts', () => {
  const machine = machineWith({ [`a b/${SETTINGS}`]: '{ "model": "opus", "model": "haiku" }' });
  const log = JSON.parse(machine.run(['check', '--format', 'sarif']).stdout);
  // The package brings the schema and a validator for its draft.
  const require = createRequire(import.meta.resolve('@microsoft/jest-sarif'));
  const validator = new (require('ajv'))({ schemaId: 'auto', logger: false });
  validator.addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'));
  const schema = require('./schemas/sarif-2.1.0-rtm.5.json');
  expect(validator.validate(schema, log), validator.errorsText()).toBe(true);
  expect(validator.validate(schema, { ...log, runs: [{}] })).toBe(false);
  expect(log.runs[0].results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: `a%20b/${SETTINGS}` },
    region: { startLine: 1, startColumn: 3, endLine: 1, endColumn: 10 },
  });
});

test('large output survives a slow reader', async () => {
  const deny = Array.from({ length: 3000 }, (_, index) => `Write(file-${index})`);
  const child = spawn(...machineWith({ [SETTINGS]: { permissions: { deny } } }).launch(['check', '--format', 'json']));
  await once(child.stdout, 'readable');
  await setTimeout(300);
  expect(JSON.parse(Buffer.concat(await child.stdout.toArray())).diagnostics).toHaveLength(3000);
});

test('a team can change severities and ignore paths', () => {
  const machine = machineWith({
    '.claude-config.json': { rules: { 'unused-pattern': 'error', 'unknown-tool': 'off' }, ignore: ['examples/'] },
    [SETTINGS]: { permissions: { deny: ['Write(a)', 'Shell(x)'] } },
    [`examples/${SETTINGS}`]: '{,}',
  });
  expect(findings(machine).map(({ severity, code }) => `${severity} ${code}`)).toEqual(['error unused-pattern']);
});

describe('rough input', () => {
  const aliases = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`);
  const pipe = (machine, file) => execFileSync('mkfifo', [machine.at(file)]);
  const loop = (machine, file) => fs.symlinkSync(machine.at(file), machine.at(file));
  const ROUGH = [
    ['10 MB of settings', SETTINGS, JSON.stringify({ note: 'a'.repeat(1e7) }), 'larger than 2,097,152 bytes'],
    ['deep JSON', SETTINGS, '['.repeat(100_000), 'nested more than'],
    ['deep YAML', SKILL, skill(`a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`), 'nested more than'],
    ['deep YAML blocks', SKILL, skill('a:', '- '.repeat(20_000)), 'nested more than'],
    ['exploding aliases', SKILL, skill('k: &a0 x', ...aliases), 'aliases expand'],
    ['UTF-16', SKILL, Buffer.from(`\uFEFF${skill('description: x')}`, 'utf16le'), 'not UTF-8'],
    ['a binary file', SKILL, Buffer.from(Array.from({ length: 4096 }, (_, n) => (n * 37) % 256)), 'not UTF-8'],
    [
      'a matcher that backtracks',
      SETTINGS,
      { hooks: { PreToolUse: [{ matcher: '^(((.*)*)*)*!', hooks: [] }] } },
      'backtracks',
    ],
    // Windows has no named pipes among its files, and makes symlinks only for administrators.
    ...(process.platform === 'win32'
      ? []
      : [
          ['a named pipe', SETTINGS, pipe, 'not a regular file'],
          ['a symlink to itself', SETTINGS, loop, 'circle'],
        ]),
  ];

  test.each(ROUGH)('%s is named, and the neighbour keeps its result', (_name, file, content, cause) => {
    const machine = machineWith({ '.claude/agents/neighbour.md': skill('name: neighbour') });
    if (typeof content === 'function') content(machine, file);
    else machine.write(file, content);
    const [, , { env }] = machine.launch([]);
    const { stdout } = machine.run(['check', '--format', 'json'], {
      env: { ...env, NODE_OPTIONS: '--max-old-space-size=512' },
    });
    const messages = Object.fromEntries(JSON.parse(stdout).diagnostics.map((each) => [each.file, each.message]));
    expect(messages).toEqual({
      [file]: expect.stringContaining(cause),
      '.claude/agents/neighbour.md': expect.stringContaining('`description`'),
    });
  });
});
