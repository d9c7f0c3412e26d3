import { expect, test } from 'vitest';
import { complete } from '#core/index';
import { withCursor } from '../support/fixture';

const agent = (name) => `---\nname: ${name}\ndescription: d\n---\n`;

test('suggestions follow edits to other files, and changes on disk', () => {
  const { workspace, file, text, offset } = withCursor({
    '.claude/settings.json': '{ "agent": "‸" }',
    '.claude/agents/a.md': agent('first'),
  });
  const other = workspace.disk.absolute('.claude/agents/a.md');
  const labels = () => {
    workspace.setBuffer(file, text);
    return complete(workspace, file, offset).map(({ label }) => label);
  };
  expect(labels()).toContain('first');
  workspace.setBuffer(other, agent('second'));
  expect(labels()).toContain('second');
  workspace.disk.write('.claude/agents/b.md', agent('third'));
  workspace.invalidate(workspace.disk.absolute('.claude/agents/b.md'));
  expect(labels()).toContain('third');
});
