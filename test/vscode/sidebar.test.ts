import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually, open, sandbox, write } from './support/editor';
import { find, showView } from './support/views';

const [shared, local] = ['.claude/settings.json', '.claude/settings.local.json'];
const json = (value: object) => JSON.stringify(value, null, 2);
const saved = (path: string) => JSON.parse(readFileSync(join(sandbox.project, path), 'utf8'));
const run = (name: string, ...args: unknown[]) => vscode.commands.executeCommand(`claudeConfig.${name}`, ...args);

async function rowOf(view: Parameters<typeof showView>[0], label: string) {
  const shown = await showView(view);
  return eventually(async () => find(await shown(), label).row);
}

describe('the sidebar', () => {
  it('has a view for each kind of configuration', async () => {
    write({
      [shared]: json({ model: 'opus', hooks: { Stop: [{ hooks: [{ type: 'command', command: 'make' }] }] } }),
      [local]: json({ enabledPlugins: { 'kit@shop': false } }),
      '.claude/skills/ship/SKILL.md': '---\ndescription: Ships.\n---\nShip.\n',
      '.claude/agents/reader.md': '---\nname: reader\ndescription: Reads.\ntools: Read\n---\nRead.\n',
      '.mcp.json': json({ mcpServers: { db: { command: 'db' } } }),
      'CLAUDE.md': 'Be brief.\n',
    });
    for (const [view, label, file] of [
      ['settings', 'model: opus', shared],
      ['hooks', 'make', shared],
      ['skills', '/ship', 'ship/SKILL.md'],
      ['agents', 'reader', 'reader.md'],
      ['servers', 'db', '.mcp.json'],
      ['memory', 'CLAUDE.md', 'CLAUDE.md'],
      ['plugins', 'kit', local],
    ] as const) {
      assert.ok((await rowOf(view, label)).location?.uri.endsWith(file), view);
    }
  });

  it('moves a rule into a new file and saves both, as one step that can be undone', async () => {
    const source = await open(shared, json({ permissions: { deny: ['Bash(a)', 'Bash(b)'] } }));
    assert.equal(await run('move', await rowOf('permissions', 'Bash(a)'), { scope: 'local' }), true);
    assert.deepEqual([saved(shared).permissions.deny, saved(local).permissions.deny], [['Bash(b)'], ['Bash(a)']]);

    const target = vscode.window.activeTextEditor?.document;
    await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
    await vscode.commands.executeCommand('undo');
    await eventually(() => {
      assert.match(source.getText(), /Bash\(a\)/);
      assert.equal(target?.getText(), '{}\n');
    });
  });

  it('leaves a rule where it is when the other file cannot be written', async () => {
    const settings = { permissions: { deny: ['Bash(c)'] } };
    write({ [shared]: json(settings) });
    write({ '.claude': 'A file where the folder should be.' }, sandbox.home);
    assert.equal(await run('move', await rowOf('permissions', 'Bash(c)'), { scope: 'user' }), false);
    assert.deepEqual(saved(shared), settings);
  });

  it('adds a rule, moves it to another list and removes it', async () => {
    await open(local, '{}');
    assert.equal(await run('addRule', undefined, { rule: 'Bash(d)', behavior: 'deny', scope: 'local' }), true);
    assert.deepEqual(saved(local).permissions, { deny: ['Bash(d)'] });
    await run('move', await rowOf('permissions', 'Bash(d)'), { behavior: 'ask' });
    assert.deepEqual(saved(local).permissions, { deny: [], ask: ['Bash(d)'] });
    await run('remove', await rowOf('permissions', 'Bash(d)'));
    assert.deepEqual(saved(local).permissions, { deny: [], ask: [] });
  });

  it('shows the effective settings with secrets masked, and keeps them current', async () => {
    write({ [shared]: json({ model: 'opus', env: { API_TOKEN: 'hunter2' } }) });
    await run('showEffectiveSettings');
    const shown = () => JSON.parse(vscode.window.activeTextEditor?.document.getText() ?? '');
    await eventually(() => assert.deepEqual(shown(), { model: 'opus', env: { API_TOKEN: '••••' } }));
    write({ [local]: json({ model: 'haiku' }) });
    await eventually(() => assert.equal(shown().model, 'haiku'));
  });
});
