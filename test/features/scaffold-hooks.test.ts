import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { writeFiles } from '../../server/scripts/files';
import { toCorePath } from '../../server/src/host/native-paths';
import { built } from '../support/scaffold';

const root = toCorePath(mkdtempSync(join(tmpdir(), "hooks $a 'b' é-")));
const [home, project] = [`${root}/home`, `${root}/project`];
afterAll(() => rmSync(root, { recursive: true }));

/** Writes a new hook, and returns a function that runs it on a tool's input as Claude Code would. */
function guard(answers) {
  const options = { home, project, platform: process.platform };
  const { files, blueprint } = built('hook', { scope: 'project', ...answers }, {}, options);
  writeFiles(root, Object.fromEntries(blueprint.files.map(({ file, text }) => [file.slice(root.length), text])));
  const [{ command, args }] = JSON.parse(files[blueprint.edits[0].file]).hooks.PreToolUse[0].hooks;
  return (toolInput) =>
    spawnSync(command, args?.map((word) => word.replace('${CLAUDE_PROJECT_DIR}', () => project)) ?? [], {
      shell: !args,
      env: { PATH: process.env.PATH, HOME: home, CLAUDE_PROJECT_DIR: project },
      input: JSON.stringify({ cwd: project, tool_input: toolInput }),
      encoding: 'utf8',
    });
}

test.each(['project', 'local', 'user'])('a %s hook blocks its command, and no other', (scope) => {
  const run = guard({ scope, purpose: 'block-command', text: 'git push' });
  expect(run({ command: 'echo "a\\" &&\ngit push -f' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Do not run commands with git push in them.'),
  });
  expect(run({ command: 'echo $(date)', description: 'Before "command": "git push"' }).status).toBe(0);
});

test('a hook protects a path, whichever way its slashes lean', () => {
  const run = guard({ purpose: 'protect-files', text: './db/migrations' });
  expect(run({ file_path: '/p/db/migrations/1.sql' }).status).toBe(2);
  expect(run({ notebook_path: String.raw`C:\p\db\migrations\1.ipynb` }).status).toBe(2);
  expect(run({ file_path: '/p/README.md', content: '/db/migrations' }).status).toBe(0);
});

test("the user's text stays text in the script", () => {
  const texts = fc.string({ unit: fc.constantFrom(...'\'"\\$`*?[]();&|%!#’é語 a'), minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(texts, (middle) => {
      const text = `<${middle}>`;
      const run = guard({ purpose: 'block-command', text });
      expect(run({ command: `x ${text} y` }).status).toBe(2);
      expect(run({ command: 'x <b> y' })).toMatchObject({ status: 0, stdout: '', stderr: '' });
    }),
    { numRuns: 25 },
  );
}, 60_000);
