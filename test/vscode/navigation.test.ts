import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually, open, problems, rangeOf, sandbox, write } from './support/editor';

const run = vscode.commands.executeCommand;

it('goes to a skill from a rule, and renames it with its folder', async () => {
  write({ '.claude/skills/release/SKILL.md': '---\ndescription: Drafts notes.\n---\n' });
  const settings = await open('.claude/settings.json', '{ "permissions": { "deny": ["Skill(release)"] } }');
  const { start } = rangeOf(settings, 'release');
  await eventually(async () => {
    const [target] = await run('vscode.executeDefinitionProvider', settings.uri, start);
    assert.equal(
      target.targetUri.fsPath,
      vscode.Uri.file(join(sandbox.project, '.claude/skills/release/SKILL.md')).fsPath,
    );
  });

  assert.ok(
    await vscode.workspace.applyEdit(await run('vscode.executeDocumentRenameProvider', settings.uri, start, 'ship')),
  );
  assert.match(settings.getText(), /Skill\(ship\)/);
  assert.ok(existsSync(join(sandbox.project, '.claude/skills/ship/SKILL.md')));
});

it('outlines a skill, and moves it to where Claude Code looks', async () => {
  const stray = await open('.claude/skills/notes.md', '---\ndescription: Drafts notes.\n---\n# Steps\n');
  const [fix] = await eventually(async () => {
    const { text } = problems(stray)[0];
    const actions = await run('vscode.executeCodeActionProvider', stray.uri, rangeOf(stray, text), 'quickfix');
    return actions.length > 0 ? actions : assert.fail('No fix is offered.');
  });
  assert.ok(await vscode.workspace.applyEdit(fix.edit));

  const moved = await vscode.workspace.openTextDocument(join(sandbox.project, '.claude/skills/notes/SKILL.md'));
  await eventually(async () => {
    const symbols = await run('vscode.executeDocumentSymbolProvider', moved.uri);
    assert.deepEqual(
      symbols?.map(({ name }) => name),
      ['Frontmatter', 'Steps'],
    );
  });
});
