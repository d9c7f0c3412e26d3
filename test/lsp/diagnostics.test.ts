import fs from 'node:fs';
import { FileChangeType } from 'vscode-languageserver/node';
import { expect, test } from 'vitest';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';

const SETTINGS = '.claude/settings.json';
const BROKEN = '{ "model": "opus", }';
const WATCHING = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };

test('follows unsaved edits, and returns to the disk on close', async () => {
  const server = await startServer(machineWith({ [SETTINGS]: '{}' }));
  await server.open(SETTINGS);
  await server.expectCodes(SETTINGS, []);
  await server.edit(SETTINGS, `{ "language": "日本語 😀", }`);
  await server.expectCodes(SETTINGS, ['invalid-syntax']);
  expect(server.diagnostics(SETTINGS)[0]).toMatchObject({
    source: 'claude-config',
    severity: 1,
    range: { start: { line: 0, character: 22 }, end: { line: 0, character: 23 } },
  });
  await server.close(SETTINGS);
  await server.expectCodes(SETTINGS, []);
});

test('checks a file that was never saved, and leaves other files alone', async () => {
  const server = await startServer(machineWith({ 'settings.json': BROKEN }));
  await server.open('settings.json');
  await server.open(SETTINGS, BROKEN);
  await server.expectCodes(SETTINGS, ['invalid-syntax']);
  await server.expectCodes('settings.json', []);
});

test('reports closed files, and watches them itself for an editor that does not', async () => {
  const machine = machineWith({ [SETTINGS]: BROKEN });
  const server = await startServer(machine);
  await server.expectCodes(SETTINGS, ['invalid-syntax']);
  for (const [text, codes] of [
    ['{}', []],
    [BROKEN, ['invalid-syntax']],
  ]) {
    machine.write('.claude/saving', text);
    fs.renameSync(machine.at('.claude/saving'), machine.at(SETTINGS));
    await server.expectCodes(SETTINGS, codes);
  }
  fs.rmSync(machine.at('.claude'), { recursive: true });
  await server.expectCodes(SETTINGS, []);
  machine.write(SETTINGS, BROKEN);
  await server.expectCodes(SETTINGS, ['invalid-syntax']);
});

test('finds new files and follows symlinks from the events of an editor', async () => {
  const machine = machineWith({ 'shared/settings.json': BROKEN });
  fs.mkdirSync(machine.at('.claude'));
  fs.symlinkSync(machine.at('shared/settings.json'), machine.at(SETTINGS));
  const server = await startServer(machine, WATCHING);
  await server.expectCodes(SETTINGS, ['invalid-syntax']);

  machine.write('shared/settings.json', '{}');
  machine.write(`app/${SETTINGS}`, BROKEN);
  const changes = [
    { uri: server.uri('shared/settings.json'), type: FileChangeType.Changed },
    { uri: server.uri('app'), type: FileChangeType.Created },
  ];
  await server.notify('workspace/didChangeWatchedFiles', { changes });
  await server.expectCodes(SETTINGS, []);
  await server.expectCodes(`app/${SETTINGS}`, ['invalid-syntax']);
});

test('follows a linked folder when an editor reports only a file deep in it, or a folder above it', async () => {
  const machine = machineWith({ '.claude/CLAUDE.md': 'Read @linked/a/b.md', 'shared/docs/c.md': 'C.' });
  fs.symlinkSync(machine.at('shared/docs'), machine.at('.claude/linked'), 'junction');
  const server = await startServer(machine, WATCHING);
  const report = (file, type) =>
    server.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: server.uri(file), type }] });
  await server.expectCodes('.claude/CLAUDE.md', ['dead-import']);

  machine.write('shared/docs/a/b.md', 'B.');
  await report('shared/docs/a/b.md', FileChangeType.Created);
  await server.expectCodes('.claude/CLAUDE.md', []);

  fs.rmSync(machine.at('shared'), { recursive: true });
  await report('shared', FileChangeType.Deleted);
  await server.expectCodes('.claude/CLAUDE.md', ['dead-import']);
});

test("takes an editor's process id as a word of its own", async () => {
  const server = await startServer(
    machineWith({ [SETTINGS]: BROKEN }),
    {},
    [],
    ['--clientProcessId', `${process.pid}`],
  );
  await server.expectCodes(SETTINGS, ['invalid-syntax']);
});

test('an unedited buffer gives way to the disk, and an edited one does not', async () => {
  const [local, machine] = [
    '.claude/settings.local.json',
    machineWith({ [SETTINGS]: '{}', '.claude/settings.local.json': '{}' }),
  ];
  const server = await startServer(machine);
  await server.open(local, '{ "model": "sonet" }');
  await server.open(SETTINGS);
  await server.expectCodes(SETTINGS, []);
  for (const file of [local, SETTINGS]) machine.write(file, BROKEN);
  await server.expectCodes(SETTINGS, ['invalid-syntax']);
  await server.expectCodes(local, ['unknown-model']);
});
