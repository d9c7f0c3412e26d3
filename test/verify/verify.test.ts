import { describe, expect, test } from 'vitest';
import { HOOK_EVENTS } from '#schemas/catalog/events';
import { TOOLS } from '#schemas/catalog/tools';
import { decisionOn } from '../../server/scripts/verify/decisions';
import { differences } from '../../server/scripts/verify/differences';
import { compareNames } from '../../server/scripts/verify/names';

describe('names', () => {
  const list = (name, items) => `export declare const ${name}: readonly ${JSON.stringify(items)};`;

  test('of tools and events are compared both ways', () => {
    const tools = [...TOOLS.keys(), 'Teleport'].filter((name) => name !== 'Bash');
    const [, ...lists] = compareNames(list('BUILTIN_TOOL_NAMES', tools) + list('HOOK_EVENTS', [...HOOK_EVENTS.keys()]));
    expect(lists).toMatchObject([
      { kind: 'tools', lacking: ['Teleport'], excess: ['Bash'] },
      { kind: 'events', lacking: [], excess: [] },
    ]);
  });

  test('of settings are compared at every depth', () => {
    const [{ lacking, excess }] = compareNames(`export declare interface Settings {
      'brand-new'?: { inner: string };
      permissions?: { allow?: string[]; newer?: boolean };
      hooks?: { [event: string]: { hooks: ({ command: string } | { newest: string })[] }[] };
      statusLine?: { [key: string]: unknown };
    }`);
    expect(lacking).toEqual(['brand-new', 'hooks.*[].hooks[].newest', 'permissions.newer']);
    expect(excess).toEqual(expect.arrayContaining(['sandbox', 'permissions.deny', 'hooks.*[].matcher']));
    for (const quiet of ['permissions.allow', 'sandbox.enabled', 'statusLine.command', 'axScreenReader'])
      expect(excess).not.toContain(quiet);
  });

  test('that an SDK does not list are not called excess', () => {
    expect(compareNames('').map(({ declared, excess }) => declared + excess.length)).toEqual([0, 0, 0]);
  });
});

test.each([
  [['a', 'b'], ['b', 'a', 'a'], []],
  [[{ rule: 'a' }], [{ rule: 'b' }], ['s: lost {"rule":"a"}', 's: gained {"rule":"b"}']],
  [{ env: { A: 1 } }, { env: { B: 1 } }, ['s.env.A: was 1, is unset', 's.env.B: was unset, is 1']],
  [{ list: [1, 2] }, { list: [2, 1] }, ['s.list: was [1,2], is [2,1]']],
])('the differences between %j and %j', (was, is, lines) => {
  expect(differences('s', was, is)).toEqual(lines);
});

const result = (content, tool_use_id = 'call') => ({
  type: 'user',
  message: { content: [{ tool_use_id, content, is_error: true }] },
});

test.each([
  ['ask', [{ type: 'control_request', request: { tool_use_id: 'call' } }, result('Declined.')]],
  ['deny', [{ type: 'system', subtype: 'permission_denied', tool_use_id: 'call' }, result('No.')]],
  ['deny', [result('<tool_use_error>No such tool available</tool_use_error>')]],
  ['invalid', [result('<tool_use_error>A parameter is missing</tool_use_error>')]],
  ['allow', [result('Exit code 1')]],
  ['never called', [result('Fine', 'another call')]],
])('reads the decision %s from what Claude Code printed', (decision, messages) => {
  expect(decisionOn('call', messages)).toBe(decision);
});
