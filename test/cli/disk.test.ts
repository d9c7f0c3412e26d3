import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { check, Workspace } from '#core/index';
import { diskHost } from '../../server/src/host/disk';
import { toCorePath } from '../../server/src/host/native-paths';
import { machineWith } from '../support/machine';

const SETTINGS = '.claude/settings.json';

afterEach(() => vi.restoreAllMocks());

/** The findings on a file whose reading fails after it was seen to exist. Root could read it whatever its mode. */
function findingsWhenReadFails(code) {
  const machine = machineWith({ [SETTINGS]: '{}' });
  const host = diskHost({ home: machine.home, managedDir: machine.managed });
  vi.spyOn(fs, 'readFileSync').mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code });
  });
  return check(new Workspace(host, toCorePath(machine.project)), toCorePath(machine.at(SETTINGS)));
}

test('a file without read permission is reported as such', () => {
  expect(findingsWhenReadFails('EACCES')).toMatchObject([
    { code: 'unreadable-file', message: expect.stringContaining('no permission') },
  ]);
});

test('a file that is deleted while it is read counts as not there', () => {
  expect(findingsWhenReadFails('ENOENT')).toBeUndefined();
});

test('imports that go round in a circle load once each', () => {
  const machine = machineWith({ 'CLAUDE.md': '@a.md', 'a.md': '@b.md', 'b.md': '@a.md @CLAUDE.md' });
  const { memory } = JSON.parse(machine.run(['effective', '--format', 'json']).stdout);
  expect(memory.filter(({ status }) => status === 'active')).toHaveLength(3);
  expect(machine.run(['check', '--strict']).status).toBe(0);
});
