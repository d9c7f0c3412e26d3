import { expect, test } from 'vitest';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';

const SETTINGS = '.claude/settings.json';
const TEXT = '{\n  "language": "😀"\n  "perm"\n}';

async function offered(completionItem, experimental) {
  const server = await startServer(machineWith(), { textDocument: { completion: { completionItem } }, experimental });
  await server.open(SETTINGS, TEXT);
  const position = { line: 2, character: 7 };
  const items = await server.request('textDocument/completion', {
    textDocument: { uri: server.uri(SETTINGS) },
    position,
  });
  return { server, item: items.find(({ label }) => label === 'permissions') };
}

test('a capable client gets a snippet, a comma, a second list and help on demand', async () => {
  const support = { snippetSupport: true, insertTextModeSupport: { valueSet: [1, 2] } };
  const { server, item } = await offered(support, { suggestCommand: 'suggest' });
  const lineEnd = { line: 1, character: 18 };
  expect(item).toMatchObject({
    filterText: '"permissions',
    insertTextFormat: 2,
    insertTextMode: 1,
    textEdit: {
      range: { start: { line: 2, character: 2 }, end: { line: 2, character: 8 } },
      newText: '"permissions": {\n    ${0}\n  \\}',
    },
    additionalTextEdits: [{ range: { start: lineEnd, end: lineEnd }, newText: ',' }],
    command: { command: 'suggest' },
  });
  expect(item.documentation).toBeUndefined();
  expect((await server.request('completionItem/resolve', item)).documentation.value).toContain('What Claude may do');
});

test('a client that indents snippets itself gets them without the indentation of the line', async () => {
  const { item } = await offered({ snippetSupport: true });
  expect(item.textEdit.newText).toBe('"permissions": {\n  ${0}\n\\}');
  expect(item.command).toBeUndefined();
});

test('a client without snippets gets plain text', async () => {
  const { item } = await offered({});
  expect(item.textEdit.newText).toBe('"permissions": {\n    \n  }');
  expect(item.insertTextFormat).toBeUndefined();
});

test('a list of many names is cut to the best matches, and the editor is told to ask again', async () => {
  const names = [...Array.from({ length: 600 }, (_, index) => `a-z${index}`), 'b', 'zebra'];
  const files = names.map((name) => [`.claude/agents/${name}.md`, `---\nname: ${name}\ndescription: d\n---\n`]);
  const server = await startServer(machineWith(Object.fromEntries(files)));
  await server.open(SETTINGS, '{ "agent": "Z" }');
  const { items, isIncomplete } = await server.request('textDocument/completion', {
    textDocument: { uri: server.uri(SETTINGS) },
    position: { line: 0, character: 13 },
  });
  const labels = items.map(({ label }) => label);
  expect([isIncomplete, labels.length, labels[0], labels.includes('b')]).toEqual([true, 500, 'zebra', false]);
});
