import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { api, eventually, open, problems, replace, sandbox, write } from './support/editor';
import { click } from './support/views';

const run = vscode.commands.executeCommand;

describe('the status bar', () => {
  it('is empty until a settings file is dropped, and then opens the fault', async () => {
    const { status } = await api();
    await open('.claude/settings.json', '{}');
    await eventually(() => assert.equal(status.trouble, undefined));

    write({ '.claude/settings.json': '{ "cleanupPeriodDays": true }' }, sandbox.home);
    await eventually(() => assert.match(status.trouble?.text ?? '', /ignores settings\.json/));
    await click({ command: status.trouble?.command as vscode.Command });
    const document = await eventually(() => {
      const editor = vscode.window.activeTextEditor;
      assert.equal(editor?.document.getText(editor.selection), 'true');
      return editor.document;
    });

    await replace(document, 'true', '30');
    await eventually(() => assert.equal(status.trouble, undefined));
  });

  it('shows a server that has ended, until another has started by itself', async () => {
    const { status, server } = await api();
    const document = await open('.claude/settings.json', '{ "modle": "opus" }');
    await eventually(() => assert.equal(problems(document).length, 1));
    const ended = server.processId ?? assert.fail('No server is running.');
    const shown = new Promise((resolve) => server.onDidGoDown(() => resolve(status.trouble?.text)));

    process.kill(ended, 'SIGKILL');
    assert.match(String(await shown), /stopped/);
    await eventually(() => assert.equal(status.trouble, undefined));
    assert.notEqual(server.processId, ended);
    await replace(document, 'modle', 'modell');
    await eventually(() => assert.equal(problems(document)[0]?.text.includes('modell'), true));

    await run('claudeConfig.showLog');
    const log = () => vscode.workspace.textDocuments.find(({ uri }) => uri.path.endsWith('Claude Config.log'));
    await eventually(() => assert.ok(log()?.getText().includes(`Running as process ${server.processId}`)));
  });
});

it('has an icon, and a walkthrough whose pages and commands exist', async () => {
  await api();
  const { extensionUri, packageJSON } = vscode.extensions.getExtension('claude-config.claude-config') ?? assert.fail();
  const [{ steps }] = packageJSON.contributes.walkthroughs;
  const commands = await vscode.commands.getCommands();
  await vscode.workspace.fs.stat(vscode.Uri.joinPath(extensionUri, packageJSON.icon));
  for (const { media, description } of steps) {
    await vscode.workspace.fs.stat(vscode.Uri.joinPath(extensionUri, media.markdown));
    for (const [, command] of description.matchAll(/\(command:(.*?)\)/g))
      assert.ok(commands.includes(command), command);
  }
  await run('claudeConfig.getStarted');
  // Where the editor falls back on its own walkthrough, the tab takes that one's name.
  await eventually(() =>
    assert.match(vscode.window.tabGroups.activeTabGroup.activeTab?.label ?? '', /^Welcome$|Claude/),
  );
});
