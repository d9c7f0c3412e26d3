import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, open, rangeOf, write } from './support/editor';

const { executeCommand } = vscode.commands;

/** Types, and takes the first suggestion of the list that comes up by itself. */
async function typeAndAccept(document: vscode.TextDocument, text: string, expected: string): Promise<void> {
  for (const character of text) await executeCommand('type', { text: character });
  // Accepting does nothing until the list is there.
  await eventually(async () => {
    if (!document.getText().includes(expected)) await executeCommand('acceptSelectedSuggestion');
    assert.ok(document.getText().includes(expected), document.getText());
  });
}

describe('completion and hover', () => {
  it('writes a rule from suggestions alone, and explains it', async () => {
    write({ 'package.json': '{ "scripts": { "build": "tsc" } }' });
    const document = await open('.claude/settings.json', '{\n  "model": "opus"\n  \n}\n');
    const blank = new vscode.Position(2, 2);
    await eventually(async () => {
      const list = await executeCommand<vscode.CompletionList>(
        'vscode.executeCompletionItemProvider',
        document.uri,
        blank,
      );
      assert.ok(list.items.some(({ label }) => label === 'permissions'));
    });
    await vscode.window.showTextDocument(document, { selection: new vscode.Range(blank, blank) });

    await typeAndAccept(document, '"permissio', '"permissions": {');
    await typeAndAccept(document, '', '"allow": [');
    await typeAndAccept(document, 'Bash(npm run b', 'Bash(npm run build)');
    const expected = { model: 'opus', permissions: { allow: ['Bash(npm run build)'] } };
    assert.equal(document.getText(), `${JSON.stringify(expected, null, 2)}\n`);

    const at = rangeOf(document, 'npm').start;
    const [hover] = await executeCommand<vscode.Hover[]>('vscode.executeHoverProvider', document.uri, at);
    assert.match((hover.contents[0] as vscode.MarkdownString).value, /may run exactly `npm run build`/);
  });
});
