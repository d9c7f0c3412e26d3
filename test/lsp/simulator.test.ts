import { expect, test } from 'vitest';
import { changeRequest, fileAccessRequest, readDenialsRequest, simulateRequest, tidyRequest } from '#protocol';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';

const [SETTINGS, LOCAL, TESTS] = ['settings.json', 'settings.local.json', 'permissions.test.yaml'].map(
  (name) => `.claude/${name}`,
);
const permissions = { deny: ['Read(secrets/**)', 'Bash(git push *)'], allow: ['Bash(npm test *)'] };

async function start(files = {}) {
  const machine = machineWith({ [SETTINGS]: { permissions }, ...files });
  const server = await startServer(machine);
  const ask = (method, params) => server.request(method, { directory: server.uri('.'), ...params });
  return { server, ask, simulate: (call, mode) => ask(simulateRequest, { call, mode }) };
}

test('answers a half-typed call, with its steps and the deciding rule', async () => {
  const { server, simulate } = await start();
  const lines = await simulate('Bash(npm test && git push');
  expect(lines.map(({ label }) => label)).toEqual([
    'Denied in default mode',
    'Command: allowed',
    'Command: denied',
    'Try another mode…',
  ]);
  expect(lines[0].location).toMatchObject({ uri: server.uri(SETTINGS), range: { start: { line: 4 } } });
  expect((await simulate('git push'))[0].description).toBe('Bash(git push) · .claude/settings.json, line 5');
  expect((await simulate('make', 'auto'))[0].label).toBe('Asks first in auto mode, but not certain');
  expect(await simulate('Nope(x)')).toMatchObject([{ label: 'Not a call yet' }]);
});

test('offers the narrowest rule for each scope, and that rule settles the call', async () => {
  const { server, ask, simulate } = await start();
  const { choices } = (await simulate('Edit(src/a.ts)')).find(({ label }) => label.startsWith('Allow it'));
  expect(choices.map(({ wishes: [{ scope, rule }] }) => `${scope} ${rule}`)).toEqual([
    'local Edit(/src/a.ts)',
    'project Edit(/src/a.ts)',
    expect.stringMatching(/^user Edit\(\/\/.+\/project\/src\/a\.ts\)$/),
  ]);
  const { edits } = await ask(changeRequest, { wish: choices[0].wishes[0] });
  await server.open(LOCAL, `{${edits[0].newText}}`);
  expect((await simulate('Edit(src/a.ts)'))[0].label).toBe('Allowed in default mode');
});

test('shows no secret, but writes the rule in full', async () => {
  const token = `ghp_${'a1'.repeat(18)}`;
  const lines = await (await start()).simulate(`deploy ${token}`);
  expect(JSON.stringify(lines, (key, value) => (key === 'wishes' ? undefined : value))).not.toContain(token);
  expect(lines[1].choices[0].wishes[0].rule).toBe(`Bash(deploy ${token})`);
});

test('says which files Claude may not read, from unsaved settings too', async () => {
  const { server, ask } = await start();
  const uris = ['secrets/key.pem', '.env'].map(server.uri);
  expect(await ask(readDenialsRequest, { uris })).toEqual([expect.stringContaining('Read(secrets/**)'), null]);
  expect(await ask(fileAccessRequest, { uri: uris[1] })).toMatchObject([
    { label: 'Read: allowed' },
    { label: 'Edit: asks first', call: 'Edit(.env)' },
  ]);
  await server.open(SETTINGS, '{ "permissions": { "deny": ["Read(.env)"] } }');
  expect(await ask(readDenialsRequest, { uris })).toEqual([null, expect.stringContaining('Read(.env)')]);
});

test('plans the tidying of each file that is not a policy', async () => {
  const untidy = '\uFEFF{\r\n\t"permissions": { "allow": ["Bash(make a)", "Bash(make *)", "Bash(make *)"] }\r\n}\r\n';
  const { ask } = await start({ [LOCAL]: untidy, 'managed/managed-settings.json': untidy.replaceAll('make', 'just') });
  expect(await ask(tidyRequest)).toMatchObject([
    { label: LOCAL, description: '2 rules', after: '{\r\n\t"permissions": { "allow": ["Bash(make *)"] }\r\n}\r\n' },
  ]);
});

test('masks secrets in the preview of a tidying, and not in its edit', async () => {
  const { ask } = await start({
    [LOCAL]: { env: { DB_PASSWORD: 'hunter-1' }, permissions: { allow: ['Bash(make *)', 'Bash(make *)'] } },
  });
  const [{ before, after, edit }] = await ask(tidyRequest);
  for (const shown of [before, after]) expect(shown).toContain('"DB_PASSWORD": "••••"');
  expect(edit.before).toContain('hunter-1');
});

test('marks a failing permission test as either file is edited', async () => {
  const { server } = await start({ [TESTS]: 'deny:\n  - Bash(git push -f)\n' });
  await server.open(SETTINGS, '{}');
  await server.expectCodes(TESTS, ['failed-permission-test']);
  await server.open(TESTS, 'ask:\n  - Bash(git push -f)\n');
  await server.expectCodes(TESTS, []);
  await server.edit(SETTINGS, '{ "permissions": { "allow": ["Bash(git push *)"] } }');
  await server.expectCodes(TESTS, ['failed-permission-test']);
  expect(server.diagnostics(TESTS)[0].relatedInformation[0].location.uri).toBe(server.uri(SETTINGS));
});
