import { expect, it } from 'vitest';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';

it('serves the rows of a view, with the lines that they open', async () => {
  const server = await startServer(
    machineWith({ '~/.claude/settings.json': { permissions: { deny: ['Bash(rm *)'] } } }),
  );
  const rows = (parent?) =>
    server.request('claudeConfig/rows', { view: 'permissions', directory: server.uri('.'), parent });
  const deny = (await rows()).find(({ label }) => label === 'Deny');
  expect(await rows(deny.id)).toMatchObject([
    {
      label: 'Bash(rm *)',
      description: 'user',
      location: { uri: server.uri('~/.claude/settings.json'), range: { start: { line: 3, character: 6 } } },
    },
  ]);
  expect(await rows('a row that is gone')).toEqual([]);
});
