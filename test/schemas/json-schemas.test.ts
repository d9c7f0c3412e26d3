import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';

const folder = `${import.meta.dirname}/../../schemas/json`;
const compile = (name) =>
  new Ajv({ strict: false, logger: false }).compile(JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')));

test.each(readdirSync(folder))('%s is a schema that another tool can use', (name) => {
  expect(compile(name)('not an object')).toBe(false);
});

test('the settings schema tells good from bad', () => {
  const isValid = compile('settings.schema.json');
  const hooks = (handler) => ({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [handler] }] } });
  expect(
    isValid({ ...hooks({ type: 'command', command: 'x' }), permissions: { deny: ['Read(.env)'] }, newer: 1 }),
  ).toBe(true);
  expect(isValid(hooks({ command: 'x' }))).toBe(false);
  expect(isValid({ cleanupPeriodDays: '30' })).toBe(false);
});
