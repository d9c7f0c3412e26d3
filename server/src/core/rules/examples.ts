import type { ExampleFiles } from './rule';

// Shorthands for the examples of rules.

export const SETTINGS = '.claude/settings.json';
export const TESTS = '.claude/permissions.test.yaml';
export const SKILL = '.claude/skills/release/SKILL.md';
const AGENT = '.claude/agents/reviewer.md';

export const settings = (content: object | string): ExampleFiles => ({ [SETTINGS]: content });

export const markdown = (fields: readonly string[], body: string): string =>
  ['---', ...fields, '---', '', body, ''].join('\n');

export const skill = (...fields: string[]): ExampleFiles => ({ [SKILL]: markdown(fields, 'Draft the release notes.') });

export const agent = (...fields: string[]): ExampleFiles => ({
  [AGENT]: markdown(['name: reviewer', 'description: Reviews a diff.', ...fields], 'List the defects.'),
});

/** A hook that runs the script `name`, beside a script `guard.sh`. */
export const hookScript = (name: string, script = '#!/bin/sh\nexit 0\n'): ExampleFiles => ({
  ...settings({
    hooks: { PreToolUse: [{ hooks: [{ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/.claude/hooks/${name}` }] }] },
  }),
  '.claude/hooks/guard.sh': script,
});
