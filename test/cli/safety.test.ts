import fs from 'node:fs';
import { expect, test } from 'vitest';
import { diskHost } from '../../server/src/host/disk';
import { toCorePath } from '../../server/src/host/native-paths';
import { machineWith } from '../support/machine';

test('never opens a credentials file, by whichever name it is reached', () => {
  const machine = machineWith({
    '~/.claude/.credentials.json': '{}',
    '~/dotfiles/sign-in.json': '{}',
    '~/other/.Credentials.JSON': '{}',
  });
  fs.symlinkSync(machine.at('~/.claude/.credentials.json'), machine.at('notes.md'));
  fs.symlinkSync(machine.at('~/dotfiles/sign-in.json'), machine.at('~/.credentials.json'));
  const host = diskHost({ home: machine.home, managedDir: machine.managed });
  for (const file of ['~/.claude/.credentials.json', 'notes.md', '~/.credentials.json', '~/other/.Credentials.JSON']) {
    expect(host.read(toCorePath(machine.at(file))), file).toEqual({ refusal: 'it holds credentials' });
  }
});

/** `JSON.stringify` leaves both as they are: one starts a terminal's command, and the other reverses the line. */
const CONTROLS = '\u009B\u202E';

test.each([
  ['check --format json', (report) => report.diagnostics[0].message],
  ['check --format sarif', (report) => report.runs[0].results[0].message.text],
  ['effective --format json', (report) => report.permissions[0].rule],
])('`%s` escapes what a terminal would obey', (command, textIn) => {
  const machine = machineWith({ '.claude/settings.json': { permissions: { deny: [`Write(a${CONTROLS}b)`] } } });
  const { stdout } = machine.run(command.split(' '));
  expect(stdout).not.toMatch(new RegExp(`[${CONTROLS}]`));
  expect(textIn(JSON.parse(stdout))).toContain(CONTROLS);
});
