import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { answering } from './support/dialogs';
import { api, eventually, open, problems, rangeOf, sandbox, write } from './support/editor';
import { find, showView } from './support/views';

const run = vscode.commands.executeCommand;
const settings = JSON.stringify({ permissions: { deny: ['Read(.env)'] }, agent: 'helper', modle: 'opus' });

describe('in Restricted Mode', () => {
  before(() => assert.equal(vscode.workspace.isTrusted, false));

  it('checks, completes, explains and navigates', async () => {
    write({ '.claude/agents/helper.md': '---\nname: helper\ndescription: Helps\n---\nHelp.\n' });
    const document = await open('.claude/settings.json', settings);
    const ask = <Result>(provider: string, text: string) =>
      run<Result>(`vscode.execute${provider}Provider`, document.uri, rangeOf(document, text).start);
    await eventually(() => assert.match(problems(document)[0]?.text ?? '', /modle/));
    assert.ok((await ask<vscode.CompletionList>('CompletionItem', 'Read')).items.length > 10);
    assert.equal((await ask<vscode.Hover[]>('Hover', 'deny')).length, 1);
    await eventually(async () => assert.equal((await ask<unknown[]>('Definition', 'helper')).length, 1));
  });

  it('shows what is in effect, judges a call, and reports a dropped file', async () => {
    const { tester, status } = await api();
    write({ '.claude/settings.json': settings, '.claude/settings.local.json': '{,}' });
    const shown = await showView('permissions');
    await eventually(async () => find(await shown(), 'Read(.env)'));
    await eventually(() => assert.match(status.trouble?.text ?? '', /settings\.local\.json/));
    await run('claudeConfig.testCall', 'cat .env');
    await eventually(() => assert.match(tester.picker?.activeItems[0]?.label ?? '', /Denied/));
    await run('workbench.action.closeQuickOpen');
  });

  it('starts no server, even when asked to', async () => {
    write({ '.mcp.json': JSON.stringify({ mcpServers: { one: { command: 'touch', args: ['started'] } } }) });
    const shown = await showView('servers');
    const { row } = await eventually(async () => find(await shown(), 'one'));
    const asked = await answering(false, () => run('claudeConfig.discoverMcpTools', row));
    assert.match(asked.join(), /only in a trusted workspace/);
    assert.equal(existsSync(join(sandbox.project, 'started')), false);
  });
});
