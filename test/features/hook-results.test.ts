import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOOK_EVENTS } from '#schemas/catalog/events';
import { readResult } from '#core/features/hook-trial/reading';
import { recorded } from '../support/cases';

const read = (event, { handler, ending = { kind: 'exited', code: 0 }, stdout = '', stderr = '' }) =>
  readResult(event, { type: 'command', command: 'x', ...handler }, { ending, stdout, stderr, isCut: false });

const exit = (code, stderr) => ({ ending: { kind: 'exited', code }, stderr });
const json = (value) => ({ stdout: JSON.stringify(value) });

// `claudeReads` lists the markers that reached the model. It and `failed` are absent where they could not be seen.
test.each(recorded('hook-results'))(
  'does what Claude Code did with $id',
  ({ id, effect, claudeReads, failed, ...result }) => {
    const reading = read(id.split('/')[0], result);
    const markers = reading.claudeReads.join().match(/[A-Z]+MARK/g) ?? [];
    expect({ ...reading, claudeReads: markers }).toMatchObject(
      JSON.parse(JSON.stringify({ effect, claudeReads, failed })),
    );
  },
);

describe('says why', () => {
  const deny = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: 'No.' };
  test.each([
    ['PreToolUse', exit(1, 'No.'), 'Exit 1 does not block; use exit 2'],
    ['PreToolUse', exit(2, 'No.'), 'Blocks: the call does not run, and Claude reads the reason.'],
    ['PreToolUse', { ...exit(2), stdout: 'No.' }, 'read from stderr, not stdout'],
    ['PreToolUse', exit(127), 'a program is not found'],
    ['PreToolUse', json({ permissionDecision: 'deny' }), '`permissionDecision` must be inside `hookSpecificOutput`'],
    ['PreToolUse', json({ hookSpecificOutput: { ...deny, hookEventName: undefined } }), 'needs `hookEventName`'],
    ['PreToolUse', json({ hookSpecificOutput: { ...deny, continue: false } }), '`continue` belongs at the top'],
    ['PreToolUse', { stdout: `Checking\n${json({ hookSpecificOutput: deny }).stdout}` }, 'other text around it'],
    ['PreToolUse', { ending: { kind: 'timed-out' } }, 'Does not block: the hook ran out of time'],
    ['PreToolUse', { ...exit(2), handler: { async: true } }, 'runs in the background'],
    ['PermissionRequest', exit(2), 'to deny, print a JSON `decision`'],
    ['PostToolUse', { stdout: 'Formatted.' }, 'Claude does not read'],
    ['SessionStart', json({ decision: 'block' }), '`"decision": "block"` does nothing for SessionStart'],
    ['SessionEnd', json({ hookSpecificOutput: { hookEventName: 'SessionEnd' } }), 'takes no `hookSpecificOutput`'],
    ['Stop', json({ decison: 'block' }), 'Did you mean `decision`?'],
    ['WorktreeCreate', { stdout: 'Cloning\n/srv/tree\n' }, "worktree's path: `/srv/tree`"],
  ])('%s: %j', (event, result, words) => {
    const { headline, notes } = read(event, result);
    expect([headline, ...notes].join('\n')).toContain(words);
  });
});

test('reads any output of any event', () => {
  const keys = fc.constantFrom('decision', 'hookSpecificOutput', 'hookEventName', 'continue', 'reason', '__proto__');
  const stdout = fc.oneof(fc.string(), fc.json(), fc.object({ key: keys }).map(JSON.stringify));
  fc.assert(
    fc.property(fc.constantFrom(...HOOK_EVENTS.keys()), fc.nat(3), stdout, (event, code, text) => {
      expect(read(event, { ...exit(code), stdout: text }).headline).toMatch(/\.$/);
    }),
  );
  expect(read('Stop', { stdout: `${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}` }).failed).toBe(true);
});
