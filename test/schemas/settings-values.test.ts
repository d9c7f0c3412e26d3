import { expect, test } from 'vitest';
import { ConfigDocument } from '#core/documents/document';
import { readSettings } from '#core/effective/settings/read';
import { toPlain } from '#core/effective/settings/value';
import { recorded } from '../support/cases';

function keptOf({ scope, settings }) {
  const place = { kind: 'settings', scope, root: '/project' };
  const document = new ConfigDocument('/project/settings.json', place, { text: JSON.stringify(settings) });
  return document.data ? toPlain(readSettings(document, 'linux')) : null;
}

// `kept` is what the file adds to the merged settings, or null when Claude Code drops it.
test.each(['user', 'project', 'local', 'flag', 'managed'])('%s settings keep what Claude Code keeps', (scope) => {
  const cases = recorded('settings-values').filter((each) => each.scope === scope);
  expect(cases.length).toBeGreaterThan(50);
  for (const each of cases) expect.soft(keptOf(each), JSON.stringify(each.settings)).toEqual(each.kept);
});
