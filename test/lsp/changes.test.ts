import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';

const [USER, SHARED] = ['~/.claude/settings.json', '.claude/settings.json'];

async function start(files, capabilities) {
  const machine = machineWith(files);
  const server = await startServer(machine, capabilities);
  const directory = server.uri('.');
  return { machine, server, directory, plan: (wish) => server.request('claudeConfig/planChange', { directory, wish }) };
}

const after = ({ before, range, newText }) =>
  JSON.parse(TextDocument.applyEdits(TextDocument.create('', '', 0, before), [{ range, newText }]));

it('asks what a wish leaves open, and for consent, before it plans', async () => {
  const { server, plan } = await start({});
  const wish = { action: 'add-rule' };
  const pick = async (label) =>
    Object.assign(wish, (await plan(wish)).choices.find((each) => each.label === label).answer);
  await pick('Allow');
  Object.assign(wish, { [(await plan(wish)).field]: 'Bash(make test)' });
  await pick('User settings');
  const { kind, warnings } = await plan(wish);
  expect([kind, warnings]).toEqual(['confirm', [expect.stringContaining('every project')]]);
  const { edits } = await plan({ ...wish, accepted: warnings });
  expect(edits.map((edit) => [edit.uri, after(edit)])).toEqual([
    [server.uri(USER), { permissions: { allow: ['Bash(make test)'] } }],
  ]);
});

it("moves a row's value out of a file with a BOM, target first, and writes nothing itself", async () => {
  const text = '\uFEFF{ "model": "opus", "agent": "a" }';
  const { machine, server, directory, plan } = await start({ [SHARED]: text });
  const rows = await server.request('claudeConfig/rows', { view: 'settings', directory });
  const row = { view: 'settings', id: rows.find(({ label }) => label === 'model: opus').id };
  const { edits } = await plan({ action: 'move', row, scope: 'local' });
  expect(edits.map(after)).toEqual([{ model: 'opus' }, { agent: 'a' }]);
  expect(machine.read(SHARED)).toBe(text);

  await server.open(SHARED, '{}');
  expect((await plan({ action: 'remove', row })).kind).toBe('refusal');
});

it('does not bring back a deleted file before the editor has reported the deletion', async () => {
  const watching = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
  const { machine, plan } = await start({ [SHARED]: { permissions: { allow: ['Bash(make)'] } } }, watching);
  const wish = { action: 'add-rule', rule: 'Read(.env)', behavior: 'deny', scope: 'project' };
  expect((await plan(wish)).edits[0].before).toContain('Bash(make)');
  rmSync(machine.at(SHARED));
  expect((await plan(wish)).edits.map(after)).toEqual([{ permissions: { deny: ['Read(.env)'] } }]);
});

it('does not bring back a deleted file with a new hook either', async () => {
  const watching = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
  const { machine, server, directory } = await start({ [SHARED]: { language: 'dutch' } }, watching);
  const answers = { scope: 'project', purpose: 'Stop', name: 'check' };
  async function edit() {
    const { next } = await server.request('claudeConfig/scaffold', { directory, recipe: 'hook', answers });
    return next.edits[0];
  }
  expect(after(await edit())).toHaveProperty('language');
  rmSync(machine.at(SHARED));
  expect(Object.keys(after(await edit()))).toEqual(['hooks']);
});

it('offers the values of a setting', async () => {
  const { plan } = await start({});
  const wish = { action: 'add-setting', key: 'sandbox.enabled', scope: 'project' };
  const { choices } = await plan(wish);
  expect(choices.map(({ label }) => label)).toEqual(['true', 'false']);
  expect((await plan({ ...wish, ...choices[0].answer })).edits.map(after)).toEqual([{ sandbox: { enabled: true } }]);
});

it('dims an overridden value in an open file, but not on the command line', async () => {
  const { machine, server } = await start({
    [SHARED]: { model: 'opus' },
    '.claude/settings.local.json': { model: 'haiku' },
  });
  await server.open(SHARED);
  await server.expectCodes(SHARED, ['overridden']);
  expect(server.diagnostics(SHARED)).toMatchObject([
    { tags: [1], relatedInformation: [{ location: { uri: server.uri('.claude/settings.local.json') } }] },
  ]);
  expect(JSON.parse(machine.run(['check', '--format', 'json']).stdout).diagnostics).toEqual([]);
});
