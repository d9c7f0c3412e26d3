import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { eventually, open, ours, problems, write } from './support/editor';

// Claude Code accepts all of this, and VS Code's own checks do not.
const skill = `---
description: Fixes an issue.
argument-hint: [issue]
allowed-tools: Read
context: fork
---
Fix it.
`;
const agent = '---\nname: a\ndescription: Reviews.\nmodel: claude-opus-4-5\npermissionMode: auto\n---\nReview.\n';

const plugin = { 'kit/.claude-plugin/plugin.json': '{ "name": "kit" }' };

const builtIn = (document: vscode.TextDocument) => problems(document).filter(({ source }) => source !== ours);

/** Opens a file on which VS Code warns. When it has, it has had its turn at the files opened before. */
async function openOtherToolsSkill(folder: string): Promise<vscode.TextDocument> {
  const document = await open(`${folder}/skills/a/SKILL.md`, skill);
  await eventually(() => assert.notDeepEqual(builtIn(document), []));
  return document;
}

describe("VS Code's own checks", () => {
  for (const [path, text, language] of [
    ['.claude/skills/a/SKILL.md', skill, 'claude-skill'],
    ['.claude/agents/a.md', agent, 'claude-markdown'],
    ['kit/skills/a/SKILL.md', skill, 'claude-skill'],
    ['kit/agents/a.md', agent, 'claude-markdown'],
    ['kit/hooks/hooks.json', '{ "hooks": {} }', 'claude-json'],
  ]) {
    it(`are silent on ${path}`, async () => {
      write(plugin);
      const document = await open(path, text);
      await eventually(() => assert.equal(document.languageId, language));
      await openOtherToolsSkill(randomUUID());
      await eventually(() => assert.deepEqual(builtIn(document), []));
    });
  }

  for (const folder of ['.github', '.agents']) {
    it(`go on in ${folder}/skills, where ours stay out`, async () => {
      const document = await openOtherToolsSkill(folder);
      assert.equal(document.languageId, 'skill');
      assert.deepEqual(problems(document), builtIn(document));
    });
  }

  it('leave look-alikes as they were', async () => {
    const lookAlikes = {
      'README.md': 'markdown',
      'docs/agents/a.md': 'markdown',
      '.claude/skills/a/notes.md': 'markdown',
      '.github/agents/a.md': 'chatagent',
      'web/settings.json': 'jsonc',
    };
    const documents = [];
    for (const path of Object.keys(lookAlikes)) documents.push(await open(path, '---\nmodel: [\n'));
    // The server has seen them all by the time it reports on a later file.
    const last = await open('.claude/settings.json', '{');
    await eventually(() => assert.notDeepEqual(problems(last), []));

    assert.deepEqual(
      documents.map(({ languageId }) => languageId),
      Object.values(lookAlikes),
    );
    assert.deepEqual(
      documents.flatMap(problems).filter(({ source }) => source === ours),
      [],
    );
  });

  it('end in an open skill once its folder becomes a plugin', async () => {
    const document = await openOtherToolsSkill('late');
    write({ 'late/.claude-plugin/plugin.json': '{ "name": "late" }' });
    await eventually(() => assert.deepEqual([document.languageId, builtIn(document)], ['claude-skill', []]));
  });

  it('let the user give a plugin file its old language back', async () => {
    write(plugin);
    const document = await open('kit/agents/b.md', agent);
    await eventually(() => assert.equal(document.languageId, 'claude-markdown'));
    await vscode.languages.setTextDocumentLanguage(document, 'markdown');
    const later = await open('kit/agents/c.md', agent);
    await eventually(() => assert.equal(later.languageId, 'claude-markdown'));
    assert.equal(document.languageId, 'markdown');
  });
});
