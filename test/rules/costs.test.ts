import { expect, test } from 'vitest';
import { findingsIn } from '../support/findings';

const [USER, MANAGED] = ['~/.claude/settings.json', '/etc/claude-code/managed-settings.json'];
const costs = (file, settings) =>
  findingsIn({ files: { [file]: settings } })
    .filter(({ code }) => code === 'invalid-value')
    .map(({ message }) => message.slice(0, message.indexOf(': ')));

test.each([
  ['uses `{"domain":["*"]}` instead', USER, { sandbox: { network: { deny: ['/etc/hosts'] } } }],
  ['uses `"all"` instead', USER, { sandbox: { limits: 'files' } }],
  [
    'uses `{"name":"A","mode":"deny"}` instead',
    MANAGED,
    { sandbox: { credentials: { envVars: [{ name: 'A', mode: 'mask', extract: 7 }] } } },
  ],
  [
    'ignores this whole file',
    USER,
    { sandbox: { credentials: { envVars: [{ name: 'A', mode: 'mask', extract: 7 }] } } },
  ],
  [
    'ignores this entry, and withholds `allowWrite`',
    USER,
    { sandbox: { filesystem: { ask: [7], allowWrite: ['/a'] } } },
  ],
  ['ignores `deny`, and withholds `allow`', MANAGED, { permissions: { deny: 'Edit', allow: ['Read'] } }],
  ['ignores `disabledMcpjsonServers`', MANAGED, { disabledMcpjsonServers: 'notes' }],
])('Claude Code %s', (cost, file, settings) => expect(costs(file, settings)).toEqual([`Claude Code ${cost}`]));

test('one rule may stand in place of a list', () =>
  expect(
    costs(USER, { sandbox: { filesystem: { ask: { path: '/a' } }, network: { deny: { domain: 'a.example' } } } }),
  ).toEqual([]));

test('a flood of one finding is cut short, and hides no other', () => {
  const permissions = { deny: Array.from({ length: 10_050 }, (_, n) => `Write(a${n}/**)`) };
  const codes = findingsIn({ files: { [USER]: { permissions, outputStyle: 'Nowhere' } } }).map(({ code }) => code);
  expect(codes.filter((code) => code === 'unused-pattern')).toHaveLength(10_000);
  expect(codes.at(-1)).toBe('unknown-name');
});
