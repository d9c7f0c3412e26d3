import { describe, expect, test } from 'vitest';
import { accept, labels, suggestions } from '../support/completion';

const PROJECT = {
  'package.json': { scripts: { build: 'tsc', 'a"${b}': 'true' } },
  'src/[id].ts': '',
  '.env': '',
  '.mcp.json': { mcpServers: { 'my.db': { command: 'db' } } },
  '~/.claude.json': { mcpServers: { tracker: { command: 'tracker' } } },
  '~/.claude/notes/a.md': '',
  '.claude/settings.local.json': { permissions: { allow: ['mcp__tracker__get_issue'] } },
  '.claude/agents/reviewer.md': '---\nname: reviewer\ndescription: Reviews.\ntools: mcp__tracker__search\n---\n',
  '.claude/skills/deploy/SKILL.md': '---\ndescription: Deploys *it*.\n---\n',
  '.claude/output-styles/terse.md': 'Be brief.',
};

const SETTINGS = '.claude/settings.json';
const rule = (text, list = 'deny', file = SETTINGS) => ({
  ...PROJECT,
  [file]: `{"permissions":{"${list}":["${text}"]}}`,
});
const group = (text) => ({ ...PROJECT, [SETTINGS]: `{"hooks":{"PreToolUse":[${text}]}}` });
const condition = (text) => group(`{"hooks":[{"type":"command","command":"x","if":"${text}"}]}`);
const agent = (yaml) => ({ ...PROJECT, '.claude/agents/a.md': `---\nname: a\ndescription: d\n${yaml}\n---\n` });
const mcpNames = (files) => labels(files).filter((label) => label.startsWith('mcp__') && !label.endsWith('…'));

test.each([
  ['Ba‸', 'Bash(…)', 'Bash(‸)'],
  ['Ba‸x(ls)', 'Bash', 'Bash(ls)'],
  ['Web‸', 'WebFetch(…)', 'WebFetch(domain:‸)'],
  ['WebFetch(‸)', 'domain:', 'WebFetch(domain:‸)'],
  ['Bash(‸)', 'npm run build', 'Bash(npm run build)'],
  ['Bash(npm run b‸', 'npm run build', 'Bash(npm run build)'],
  ['Bash(‸)', 'npm run a"${b}', 'Bash(npm run a\\"${b})'],
  ['Bash(sh ./s‸)', 'src/', 'Bash(sh ./src/)'],
  ['Read(‸)', '.env', 'Read(.env)'],
  ['Read(.e‸', '.env', 'Read(.env)'],
  ['Read(./src/‸)', '**', 'Read(./src/**)'],
  ['Read(/src/‸)', '\\[id\\].ts', 'Read(/src/\\\\[id\\\\].ts)'],
  ['Read(s‸/**)', 'src/', 'Read(src/**)'],
  ['Read(~/‸)', 'project/', 'Read(~/project/)'],
  ['Read(//‸)', 'home/', 'Read(//home/)'],
  ['Agent(‸)', 'reviewer', 'Agent(reviewer)'],
  ['Task(Ex‸)', 'Explore', 'Task(Explore)'],
  ['Skill(‸', 'deploy', 'Skill(deploy)'],
])('%s with %s', (before, label, after) => {
  expect(accept(label, rule(before))).toBe(rule(after)[SETTINGS]);
});

test.each(['Bash(ls)‸', 'WebSearch(‸)', 'WebFetch(domain:a‸)', 'Write(‸)', 'Bash ‸'])(
  'offers nothing in %s',
  (text) => {
    expect(labels(rule(text))).toEqual([]);
  },
);

test("in the user's settings, one slash starts at the user's folder", () => {
  expect(labels(rule('Read(/‸)', 'deny', '~/.claude/settings.json'))).toContain('notes/');
});

test("runs scripts with the project's package manager", () => {
  expect(labels({ ...rule('Bash(‸)'), 'pnpm-lock.yaml': '' })).toContain('pnpm run build');
  expect(labels({ ...rule('Bash(‸)'), 'package.json': '['.repeat(999) })).toEqual([]);
});

test('offers parentheses only where they work', () => {
  const narrowed = (files) => labels(files).flatMap((label) => /^(\w+)\(/.exec(label)?.[1] ?? []);
  expect(narrowed(rule('‸')).toSorted()).toEqual(['Agent', 'Bash', 'Edit', 'PowerShell', 'Read', 'Skill', 'WebFetch']);
  expect(narrowed(rule('‸', 'allow'))).not.toContain('Agent');
  expect(narrowed(condition('‸'))).toContain('Write');
  expect(narrowed(condition('‸'))).not.toContain('WebFetch');
  expect(narrowed(agent('tools: ‸'))).toEqual(['Agent']);
  expect(narrowed(agent('disallowedTools: ‸'))).toEqual([]);
});

test('leaves out the tools that the list has', () => {
  expect(labels(agent('tools: Read, ‸'))).not.toContain('Read');
  expect(labels(agent('tools: [Read, ‸]'))).not.toContain('Read');
  expect(labels(agent('tools: Read\ndisallowedTools: ‸'))).toContain('Read');
});

describe('MCP names', () => {
  const tools = ['mcp__tracker__get_issue', 'mcp__tracker__search'];

  test('in a rule: each server in both forms, and the tools used anywhere', () => {
    const servers = ['mcp__my_db', 'mcp__my_db__*', 'mcp__tracker', 'mcp__tracker__*'];
    expect(mcpNames(rule('‸')).toSorted()).toEqual([...servers, ...tools]);
  });

  test('in a matcher: a regular expression', () => {
    expect(mcpNames(group('{"matcher":"‸"}')).toSorted()).toEqual(['mcp__my_db__.*', 'mcp__tracker__.*', ...tools]);
    expect(mcpNames(group('{"matcher":"Bash,‸"}')).toSorted()).toEqual(tools);
  });

  test('in `if`: whole names', () => {
    expect(mcpNames(condition('‸')).toSorted()).toEqual(tools);
  });

  test('the name being typed is not yet a name in use', () => {
    expect(mcpNames(rule('mcp__tracker__cl‸'))).not.toContain('mcp__tracker__cl');
  });
});

test.each([
  [{ [SETTINGS]: '{ "agent": "‸" }' }, 'reviewer'],
  [{ [SETTINGS]: '{ "outputStyle": "‸" }' }, 'terse'],
  [{ [SETTINGS]: '{ "skillOverrides": { ‸ } }' }, 'deploy'],
  [{ [SETTINGS]: '{ "enabledMcpjsonServers": [‸] }' }, 'my.db'],
  [{ [SETTINGS]: '{ "permissions": { "additionalDirectories": ["../‸"] } }' }, 'project/'],
  [agent('skills: simplify, ‸'), 'deploy'],
  [agent('mcpServers:\n  - ‸'), 'tracker'],
])('names from the other files: %#', (files, label) => {
  expect(labels({ ...PROJECT, ...files })).toContain(label);
});

test('a plugin that is not installed knows its own servers, agents and skills', () => {
  const inPlugin = (yaml) => ({
    'p/.claude-plugin/plugin.json': { name: 'kit' },
    'p/.mcp.json': { db: { command: 'db' } },
    'p/agents/scout.md': '---\ndescription: Scouts.\n---\n',
    'p/skills/ship/SKILL.md': `---\n${yaml}\n---\n`,
  });
  expect(labels(inPlugin('allowed-tools: ‸'))).toContain('mcp__plugin_kit_db__*');
  expect(labels(inPlugin('agent: ‸'))).toContain('kit:scout');
  expect(labels(inPlugin('allowed-tools: Skill(‸)'))).toContain('kit:ship');
});

test("a description stays text in a suggestion's help", () => {
  const { help } = suggestions(rule('Skill(‸)')).find(({ label }) => label === 'deploy');
  expect(help()).toContain('Deploys \\*it\\*');
});
