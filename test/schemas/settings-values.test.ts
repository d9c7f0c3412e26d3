import { expect, test } from 'vitest';
import { ConfigDocument } from '#core/documents/document';
import { factsAt, keptValue, writtenAt } from '#core/shape/site';
import { recorded } from '../support/cases';

const isSet = ([, value]) => value !== undefined;
const isOutranked = (site) => factsAt(site).aliasOf && writtenAt(site.parent, factsAt(site).aliasOf);

function valueAt(site, scope) {
  const { failsTo, readAs = (value) => value } = factsAt(site);
  if (site.discard) return site.discard === 'invalid' && scope === 'managed' ? failsTo : undefined;
  const members = site.children
    .filter((child) => !isOutranked(child))
    .map((child) => [factsAt(child).aliasOf ?? child.key?.value, valueAt(child, scope)])
    .filter(isSet);
  if (site.node.kind === 'object') return readAs(Object.fromEntries(members));
  return readAs(site.node.kind === 'array' ? members.map(([, item]) => item) : keptValue(site));
}

function keptOf({ scope, settings }) {
  const place = { kind: 'settings', scope, root: '/project' };
  const { data } = new ConfigDocument('/project/settings.json', place, { text: JSON.stringify(settings) });
  return data ? valueAt(data, scope) : null;
}

// `kept` is what the file adds to the merged settings, or null when Claude Code drops it.
test.each(['user', 'project', 'local', 'flag', 'managed'])('%s settings keep what Claude Code keeps', (scope) => {
  const cases = recorded('settings-values').filter((each) => each.scope === scope);
  expect(cases.length).toBeGreaterThan(50);
  for (const each of cases) expect.soft(keptOf(each), JSON.stringify(each.settings)).toEqual(each.kept);
});
