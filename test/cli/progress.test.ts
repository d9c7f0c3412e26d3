import { expect, onTestFinished, test, vi } from 'vitest';
import { withProgress } from '../../server/src/cli/progress';

/** What is written while four items take `ms` each. */
function shownWith({ isTTY, ms }) {
  let [now, shown] = [0, ''];
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY, write: (text) => (shown += text) });
  onTestFinished(() => void vi.restoreAllMocks());
  for (const _ of withProgress([1, 2, 3, 4], (done) => `${done} done`)) now += ms;
  return shown.replaceAll('\r\u001B[K', '<clear>');
}

test('a long run shows how far it has come, and then clears the line', () => {
  expect(shownWith({ isTTY: true, ms: 300 })).toBe('<clear>2 done<clear>3 done<clear>');
});

test('a short run shows nothing, and neither does one without a terminal', () => {
  expect(shownWith({ isTTY: true, ms: 10 })).toBe('');
  expect(shownWith({ isTTY: false, ms: 300 })).toBe('');
});
