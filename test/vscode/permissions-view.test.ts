import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually, open, replace, sandbox, write } from './support/editor';
import { click, find, showView, type Shown } from './support/views';

const path = '.claude/settings.json';
const settings = (permissions: object) => JSON.stringify({ permissions }, null, 2);
const denying = (rule: string) => ({ [path]: settings({ deny: [rule] }) });

function expectRules(shown: () => Promise<Shown[]>, ...rules: string[]) {
  const isRule = (label: unknown) => String(label).startsWith('Bash(');
  return eventually(async () => assert.deepEqual((await shown()).map(({ label }) => label).filter(isRule), rules));
}

describe('the Permissions view', () => {
  it('lists the rules of all scopes in the order of evaluation, and opens the one you click', async () => {
    write({ [path]: settings({ ask: ['Bash(git push *)'] }) });
    write({ [path]: settings({ allow: ['Bash(make *)'] }) }, sandbox.home);
    write({ 'managed-settings.json': settings({ deny: ['Bash(sudo *)'] }) }, sandbox.managed);
    const shown = await showView('permissions');
    await expectRules(shown, 'Bash(sudo *)', 'Bash(git push *)', 'Bash(make *)');

    await click(find(await shown(), 'Bash(make *)'));
    await eventually(() => {
      const editor = vscode.window.activeTextEditor;
      assert.equal(editor?.document.fileName, vscode.Uri.file(join(sandbox.home, path)).fsPath);
      assert.match(editor.document.lineAt(editor.selection.start).text, /make/);
    });
  });

  it('follows unsaved edits, and a row keeps its id when it moves', async () => {
    const document = await open(path, settings({ deny: ['Bash(rm *)'] }));
    const shown = await showView('permissions');
    await expectRules(shown, 'Bash(rm *)');
    const { id } = find(await shown(), 'Bash(rm *)');

    await replace(document, '"Bash', '"Bash(dd *)",\n"Bash');
    await expectRules(shown, 'Bash(dd *)', 'Bash(rm *)');
    assert.equal(find(await shown(), 'Bash(rm *)').id, id);

    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await expectRules(shown, 'Bash(rm *)');
  });

  for (const folder of ['project', 'home'] as const) {
    it(`follows a file that is created, changed and deleted in the ${folder} folder`, async () => {
      const shown = await showView('permissions');
      await expectRules(shown);
      write(denying('Bash(one)'), sandbox[folder]);
      await expectRules(shown, 'Bash(one)');
      write(denying('Bash(two)'), sandbox[folder]);
      await expectRules(shown, 'Bash(two)');
      rmSync(join(sandbox[folder], path));
      await expectRules(shown);
    });
  }

  it('shows a dropped file as an error', async () => {
    const document = await open(path, settings({ deny: ['Bash(rm *)'] }));
    const shown = await showView('permissions');
    const hasError = async () => (await shown()).some(({ row }) => row.tone === 'error');
    await expectRules(shown, 'Bash(rm *)');
    assert.equal(await hasError(), false);
    await replace(document, ')"', ')",');
    await eventually(async () => assert.ok(await hasError()));
  });

  it('follows the setting that moves the home folder', async () => {
    const shown = await showView('permissions');
    const otherHome = join(sandbox.root, 'other home');
    write(denying('Bash(elsewhere)'), otherHome);
    const setHome = (home: string) =>
      vscode.workspace
        .getConfiguration('claudeConfig')
        .update('homeDirectory', home, vscode.ConfigurationTarget.Global);
    await setHome(otherHome);
    await expectRules(shown, 'Bash(elsewhere)').finally(() => setHome(sandbox.home));
    await expectRules(shown);
  });

  it('is empty in a new project, where its welcome creates settings and never overwrites them', async () => {
    const shown = await showView('permissions');
    await eventually(async () => assert.deepEqual(await shown(), []));
    const openSettings = async () => {
      await vscode.commands.executeCommand('claudeConfig.openProjectSettings');
      return JSON.parse(readFileSync(join(sandbox.project, path), 'utf8')).permissions.deny;
    };
    assert.deepEqual(await openSettings(), []);
    write(denying('Bash(mine)'));
    assert.deepEqual(await openSettings(), ['Bash(mine)']);
  });
});
