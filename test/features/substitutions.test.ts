import { expect, test } from 'vitest';
import { takesArguments, VARIABLES } from '#schemas/catalog/substitutions';

// What the real Claude Code replaced in each place.
test.each([
  ['body', 'skill', false, 'ARGUMENTS PROJECT_DIR SKILL_DIR SESSION_ID EFFORT'],
  ['body', 'command', false, 'ARGUMENTS PROJECT_DIR SESSION_ID EFFORT'],
  ['body', 'skill', true, 'ARGUMENTS PROJECT_DIR SKILL_DIR PLUGIN_ROOT PLUGIN_DATA SESSION_ID EFFORT'],
  ['body', 'command', true, 'ARGUMENTS PROJECT_DIR PLUGIN_ROOT PLUGIN_DATA SESSION_ID EFFORT'],
  ['body', 'agent', false, ''],
  ['body', 'agent', true, 'PROJECT_DIR PLUGIN_ROOT PLUGIN_DATA'],
  ['body', 'memory', false, ''],
  ['body', 'output-style', true, ''],
  ['grant', 'skill', false, 'PROJECT_DIR SKILL_DIR'],
  ['grant', 'command', false, 'PROJECT_DIR'],
  ['grant', 'skill', true, 'PROJECT_DIR SKILL_DIR PLUGIN_ROOT PLUGIN_DATA'],
  ['hook', 'settings', false, 'PROJECT_DIR EFFORT'],
  ['hook', 'plugin-hooks', true, 'PROJECT_DIR PLUGIN_ROOT PLUGIN_DATA EFFORT'],
  ['hook', 'skill', false, 'PROJECT_DIR PLUGIN_ROOT EFFORT'],
  ['hook', 'skill', true, 'PROJECT_DIR PLUGIN_ROOT EFFORT'],
  ['server', 'mcp', false, ''],
  ['server', 'plugin-mcp', true, 'PROJECT_DIR PLUGIN_ROOT PLUGIN_DATA'],
])('%s of %s (in a plugin: %s) takes: %s', (part, kind, inPlugin, expected) => {
  const usage = { part, kind, inPlugin };
  const names = [...VARIABLES].filter(([, { worksIn }]) => worksIn(usage)).map(([name]) => name.replace('CLAUDE_', ''));
  expect([...(takesArguments(usage) ? ['ARGUMENTS'] : []), ...names].join(' ')).toBe(expected);
});
