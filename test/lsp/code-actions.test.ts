import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';

const SETTINGS = '.claude/settings.json';
const TEXT = '{ "model": "sonet", "permissions": { "deny": ["Write(src/**)"] } }';

async function actionsAt(character, only) {
  const server = await startServer(machineWith({ [SETTINGS]: TEXT }));
  await server.open(SETTINGS);
  const [uri, position] = [server.uri(SETTINGS), { line: 0, character }];
  const params = {
    textDocument: { uri },
    range: { start: position, end: position },
    context: { diagnostics: [], only },
  };
  const actions = await server.request('textDocument/codeAction', params);
  const edited = ({ edit }) => TextDocument.applyEdits(TextDocument.create(uri, 'json', 1, TEXT), edit.changes[uri]);
  return actions.map((action) => [action.title, edited(action)]);
}

test('offers the fix of the finding under the cursor', async () => {
  expect(await actionsAt(TEXT.indexOf('Write'))).toEqual([
    ['Change to `Edit(src/**)`', TEXT.replace('Write', 'Edit')],
    ['Fix all that is safe to fix', TEXT.replace('sonet', 'sonnet')],
  ]);
});

test('fixing all on save leaves permissions alone', async () => {
  expect(await actionsAt(0, ['source.fixAll'])).toEqual([
    ['Fix all that is safe to fix', TEXT.replace('sonet', 'sonnet')],
  ]);
});
