import assert from 'node:assert/strict';
import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { answering } from './support/dialogs';
import { eventually, open, replace, sandbox, write } from './support/editor';
import { find, showView } from './support/views';
import type { ViewId } from '#protocol';

const run = vscode.commands.executeCommand;
const at = (path: string) => vscode.Uri.file(join(sandbox.project, path));
const saved = (path: string) => readFileSync(at(path).fsPath, 'utf8');
const known = { scope: 'project', name: 'tidy', description: 'Tidies: all "of" it' };

/** The server refuses for as long as it still knows an earlier test's broken settings. */
const create = (command: string, answers: object) =>
  eventually(async () => assert.ok(await run(`claudeConfig.${command}`, undefined, { ...known, ...answers })));

function expectSelected(path: string, text: RegExp) {
  return eventually(() => {
    const { document, selection } = vscode.window.activeTextEditor ?? assert.fail('No editor is active.');
    assert.equal(document.fileName, at(path).fsPath);
    assert.match(document.getText(selection), text);
    assert.equal(document.isDirty, false);
  });
}

async function expectRow(view: ViewId, label: string): Promise<void> {
  const shown = await showView(view);
  await eventually(async () => assert.equal(find(await shown(), label).row.problems ?? 0, 0));
}

describe('scaffolding', () => {
  it('goes from an empty folder to a skill, an agent, a blocking hook and an MCP rule', async () => {
    await create('newSkill', {});
    await expectSelected('.claude/skills/tidy/SKILL.md', /^Say what Claude should do/);
    await expectRow('skills', '/tidy');

    await create('newAgent', { tools: 'read' });
    await expectSelected('.claude/agents/tidy.md', /^Tell the agent/);
    await expectRow('agents', 'tidy');

    await create('newHook', { purpose: 'block-command', text: 'git push' });
    const script = `.claude/hooks/block-git-push.${process.platform === 'win32' ? 'ps1' : 'sh'}`;
    await expectSelected(script, /^Do not run commands with git push/);
    accessSync(at(script).fsPath, constants.X_OK);
    await expectRow('hooks', 'PreToolUse');

    await create('newMcpServer', { target: 'npx -y tidy-server' });
    await expectSelected('.mcp.json', /^$/);
    await expectRow('servers', 'tidy');
    assert.ok(await run('claudeConfig.addRule', undefined, { rule: 'mcp__tidy', behavior: 'ask', scope: 'project' }));
    assert.deepEqual(Object.keys(JSON.parse(saved('.claude/settings.json'))), ['hooks', 'permissions']);
    assert.equal(existsSync(join(sandbox.home, '.claude.json')), false);
  });

  it('asks what is left open, and makes nothing if you close the box', async () => {
    for (const [key, expected] of [
      ['closeQuickOpen', false],
      ['acceptSelectedQuickOpenItem', true],
    ] as const) {
      let outcome: unknown;
      void run('claudeConfig.newAgent', undefined, { name: 'asked', description: 'x' }).then(
        (made) => (outcome = made),
      );
      await eventually(async () => {
        if (outcome === undefined) await run(`workbench.action.${key}`);
        assert.equal(outcome, expected);
      });
      assert.equal(existsSync(at('.claude/agents/asked.md').fsPath), expected);
    }
  });

  it('makes a rule file, an output style and a plugin', async () => {
    await create('newRule', { paths: '' });
    await expectSelected('.claude/rules/tidy.md', /^Say what/);
    await create('newOutputStyle', {});
    await expectSelected('.claude/output-styles/tidy.md', /^Say how/);
    await create('newPlugin', { name: 'kit' });
    await expectSelected('.claude/skills/kit/.claude-plugin/plugin.json', /^$/);
  });

  it('leaves no script behind when you decline to save your other changes', async () => {
    await replace(await open('.claude/settings.json', '{ "model": "opus" }'), 'opus', 'haiku');
    const answers = { ...known, purpose: 'Stop' };
    assert.equal((await answering(false, () => run('claudeConfig.newHook', undefined, answers))).length, 1);
    assert.deepEqual(await vscode.workspace.fs.readDirectory(at('.claude/hooks')), []);
    assert.equal(saved('.claude/settings.json'), '{ "model": "opus" }');
  });

  it('converts a command whose text needs no change, from its row', async () => {
    write({ '.claude/commands/ship.md': 'Ship it' });
    const shown = await showView('skills');
    const { row } = await eventually(async () => find(await shown(), '/ship'));
    assert.ok(await run('claudeConfig.convertCommand', row));
    assert.equal(saved('.claude/skills/ship/SKILL.md'), 'Ship it');
  });

  it('converts a nested command, and undoes that', async () => {
    const [command, skill] = ['.claude/commands/git/push.md', '.claude/skills/git-push/SKILL.md'];
    write({ [command]: '---\r\ndescription: Pushes\r\n---\r\nPush $ARGUMENTS' });
    const before = saved(command);
    await expectRow('skills', '/git:push');
    await run('notifications.clearAll');

    assert.ok(await run('claudeConfig.convertCommand', at(command), [at(command)]));
    await expectSelected(skill, /^$/);
    assert.equal(saved(skill), before.replace('description', 'name: git:push\r\ndescription'));
    assert.equal(existsSync(at(command).fsPath), false);

    await eventually(async () => {
      await run('notification.acceptPrimaryAction');
      assert.equal(saved(command), before);
      assert.equal(existsSync(at('.claude/skills/git-push').fsPath), false);
    });
  });
});
