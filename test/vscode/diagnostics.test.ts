import assert from 'node:assert/strict';
import type { TextDocument } from 'vscode';
import { eventually, open, ours, problems, replace, sandbox } from './support/editor';

const skill = '---\nname: a\ndescription: Does a thing.\neffort: high\n---\nDo it.\n';
const settings = '{\n  "cleanupPeriodDays": 30\n}\n';

/** Waits until these are all the problems there are, so a doubled one fails. */
function expectMarked(document: TextDocument, ...texts: string[]) {
  return eventually(() =>
    assert.deepEqual(
      problems(document).map(({ source, text }) => [source, text]),
      texts.map((text) => [ours, text]),
    ),
  );
}

describe('diagnostics', () => {
  it('appear and clear as you type in a skill', async () => {
    const document = await open('.claude/skills/a/SKILL.md', skill);
    await replace(document, 'high', 'hihg');
    await expectMarked(document, 'hihg');
    await replace(document, 'hihg', 'low');
    await expectMarked(document);
  });

  for (const [folder, path] of [
    ['project', '.claude/settings.json'],
    ['project', '.claude/settings.local.json'],
    ['home', '.claude/settings.json'],
    ['managed', 'managed-settings.json'],
    ['managed', 'managed-settings.d/10-team.json'],
  ] as const) {
    it(`appear and clear as you type in the ${folder} folder's ${path}`, async () => {
      const document = await open(path, settings, sandbox[folder]);
      await replace(document, '30', '"thirty"');
      await expectMarked(document, '"thirty"');
      await replace(document, '"thirty"', '7');
      await expectMarked(document);
    });
  }

  it('report broken JSON once', async () => {
    const broken = '{ "model": "opus" "theme": "dark" }';
    const document = await open('.claude/settings.json', broken);
    // Once VS Code has checked a file that was opened later, it has had its turn at ours.
    const other = await open('other.json', broken);
    await eventually(() => assert.notDeepEqual(problems(other), []));
    await eventually(() =>
      assert.deepEqual(
        problems(document).map(({ source, severity }) => [source, severity]),
        [[ours, 'Error']],
      ),
    );
  });
});
