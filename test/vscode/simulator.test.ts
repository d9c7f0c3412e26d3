import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { api, eventually, open, problems, replace, sandbox, write } from './support/editor';

const run = vscode.commands.executeCommand;
const settings = JSON.stringify({ permissions: { deny: ['Read(.env)'], allow: ['Bash(make *)', 'Bash(make all)'] } });
const saved = () => JSON.parse(readFileSync(join(sandbox.project, '.claude/settings.json'), 'utf8')).permissions;

it('follows a rule from the call that it denies to the badge and the test that depend on it', async () => {
  const { tester, badges } = await api();
  const badge = async () => (await badges.provideFileDecoration(vscode.Uri.file(join(sandbox.project, '.env'))))?.badge;
  write({ '.claude/settings.json': settings });
  const tests = await open('.claude/permissions.test.yaml', 'deny:\n  - Read(.env)\n');

  await run('claudeConfig.testCall', 'cat .env');
  await eventually(() => assert.match(tester.picker?.activeItems[0]?.label ?? '', /Denied in default mode/));
  await run('workbench.action.acceptSelectedQuickOpenItem');
  const rules = await eventually(() => {
    const { document, selection } = vscode.window.activeTextEditor ?? assert.fail('No editor is active.');
    assert.equal(document.getText(selection), '"Read(.env)"');
    return document;
  });
  assert.equal(await badge(), '⊘');

  await replace(rules, '.env', '.envrc');
  await eventually(() => assert.equal(problems(tests)[0]?.text, 'Read(.env)'));
  assert.equal(await badge(), undefined);
});

it('previews the tidying, and changes nothing until it is accepted', async () => {
  const document = await open('.claude/settings.json', settings);
  await eventually(() => assert.equal(problems(document)[0]?.text, 'Bash(make all)'));
  await run('notifications.clearAll');
  void run('claudeConfig.tidyPermissions');
  await eventually(async () => {
    const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
    assert.ok(input instanceof vscode.TabInputTextDiff);
    const preview = await vscode.workspace.openTextDocument(input.modified);
    assert.deepEqual(JSON.parse(preview.getText()).permissions.allow, ['Bash(make *)']);
  });
  assert.equal(saved().allow.length, 2);

  await eventually(async () => {
    await run('notification.acceptPrimaryAction');
    assert.deepEqual(saved().allow, ['Bash(make *)']);
  });
});
