import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, open, rangeOf } from './support/editor';

const { executeCommand } = vscode.commands;

const text = '---\nallowed-tools: Read\n\n---\n\nSome prose.\n';

function moveTo(position: vscode.Position): void {
  assert.ok(vscode.window.activeTextEditor);
  vscode.window.activeTextEditor.selection = new vscode.Selection(position, position);
}

describe('editing', () => {
  for (const path of ['skills/a/SKILL.md', 'agents/team/a.md', 'commands/a.md', 'rules/a.md', 'output-styles/a.md']) {
    it(`asks for suggestions while you type in the frontmatter of ${path}`, async () => {
      const document = await open(`.claude/${path}`, text);
      let asked = false;
      const listener = vscode.languages.registerCompletionItemProvider(
        { pattern: document.uri.fsPath },
        { provideCompletionItems: () => void (asked = true) },
      );
      moveTo(new vscode.Position(2, 0));
      await executeCommand('type', { text: 'd' });
      await eventually(() => assert.ok(asked)).finally(() => listener.dispose());
    });
  }

  it('leaves suggestions off in other Markdown', async () => {
    const document = await open('notes.md', text);
    assert.equal(vscode.workspace.getConfiguration('editor', document).get('quickSuggestions.other'), 'off');
  });

  it('takes a key with a hyphen for one word', async () => {
    const document = await open('.claude/commands/a.md', text);
    assert.equal(document.getText(document.getWordRangeAtPosition(rangeOf(document, 'tools').start)), 'allowed-tools');
  });

  it('comments prose as Markdown and frontmatter as YAML', async () => {
    const document = await open('.claude/commands/comments.md', text);
    // Until the grammar has loaded, the editor cannot tell the two apart.
    await eventually(async () => {
      await executeCommand('workbench.action.files.revert');
      for (const line of [1, 5]) {
        moveTo(new vscode.Position(line, 0));
        await executeCommand('editor.action.commentLine');
      }
      assert.equal(document.getText(), '---\n# allowed-tools: Read\n\n---\n\n<!-- Some prose. -->\n');
    });
  });

  it('opens the Markdown preview', async () => {
    await open('.claude/skills/a/SKILL.md', text);
    await executeCommand('markdown.showPreview');
    await eventually(() => assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab?.label, 'Preview SKILL.md'));
  });

  it('formats settings', async () => {
    const document = await open('.claude/settings.json', '{"env":{"A":"1"}}');
    await executeCommand('editor.action.formatDocument');
    await eventually(() => assert.equal(document.getText(), '{\n  "env": {\n    "A": "1"\n  }\n}\n'));
  });
});
