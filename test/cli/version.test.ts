import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLAUDE_CODE_VERSION } from '#schemas/catalog/version';
import { version } from '../../package.json';
import { machineWith } from '../support/machine';

test('names its own version, and the release of Claude Code that was verified', () => {
  expect(machineWith().run(['--version'])).toMatchObject({
    status: 0,
    stdout: `${version} (verified against Claude Code ${CLAUDE_CODE_VERSION})\n`,
  });
});

test.each([
  ['--version', version],
  ['-V', version],
  ['--help', 'Usage: claude-config lsp'],
])('`lsp --stdio %s` answers, and starts no server', (flag, answer) => {
  const [node, [cli], options] = machineWith().launch([]);
  const { status, stdout } = spawnSync(node, [cli, 'lsp', '--stdio', flag], { ...options, encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining(answer) });
});
