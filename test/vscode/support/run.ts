import Mocha from 'mocha';
import { resetEditor } from './editor';

/** Runs the journeys that `declare` loads. The editor reports a rejection as a failed run. */
export async function run(declare: () => void): Promise<void> {
  const mocha = new Mocha({ timeout: 90_000, slow: 10_000, failZero: true, forbidOnly: true, forbidPending: true });
  // This is how Mocha puts `describe` and `it` in scope for a file that it does not load itself.
  mocha.suite.emit('pre-require', globalThis, 'suite', mocha);
  mocha.suite.afterEach(resetEditor);
  declare();
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} of the editor's tests failed.`);
}
