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
