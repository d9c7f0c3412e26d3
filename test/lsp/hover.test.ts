import { expect, test } from 'vitest';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';

test('an overridden value links to the line of the winner', async () => {
  const [user, project] = ['~/.claude/settings.json', '.claude/settings.json'];
  const server = await startServer(machineWith({ [user]: { model: 'opus' }, [project]: { model: 'haiku' } }));
  await server.open(user);
  const hoverAt = (line, character) =>
    server.request('textDocument/hover', { textDocument: { uri: server.uri(user) }, position: { line, character } });

  const { contents, range } = await hoverAt(1, 13);
  expect(range).toEqual({ start: { line: 1, character: 11 }, end: { line: 1, character: 17 } });
  expect(contents.value).toContain(`(${server.uri(project)}#L2,3)`);
  expect(await hoverAt(0, 0)).toBeNull();
});
