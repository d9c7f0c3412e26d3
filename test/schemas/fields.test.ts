import { describe, expect, test } from 'vitest';
import { descendants, keptValue } from '#core/shape/site';
import { documentAt } from '#core/workspace/placement';
import { recorded } from '../support/cases';
import { workspaceOf } from '../support/fixture';

function read(files, file = Object.keys(files)[0]) {
  const workspace = workspaceOf({ files });
  return documentAt(workspace, workspace.disk.absolute(file));
}

function costIn(document) {
  if (document.dropped) return 'all';
  return descendants(document.root).some(({ discard }) => discard === 'invalid' || discard === 'ignored')
    ? 'part'
    : 'nothing';
}

function recordedCost({ verdict, evidence }) {
  if (verdict === 'works') return 'nothing';
  return /whole (file|agent|plugin)/.test(evidence) ? 'all' : 'part';
}

describe('the schemas reject what Claude Code rejects, at the same cost', () => {
  test.each(recorded('fields').map((each) => [each.id, each]))('%s', (_id, { files, expect: observed }) => {
    expect(costIn(read(files, observed.file))).toBe(recordedCost(observed));
  });
});

describe('what a fault leaves standing', () => {
  const kept = (files) => keptValue(read(files).data);
  const frontmatter = (...lines) => ['---', ...lines, '---', 'Body'].join('\n');

  test('the other entries of a tool list', () => {
    const text = frontmatter('name: a', 'description: d', 'tools: [Read, 5]');
    expect(kept({ '.claude/agents/a.md': text }).tools).toEqual(['Read']);
  });

  test('all of a skill but its hooks and grants, when a guard is malformed', () => {
    const text = frontmatter('model: haiku', 'allowed-tools: Write', 'hooks: {PreToolUse: [{type: command}]}');
    expect(kept({ '.claude/skills/k/SKILL.md': text })).toEqual({ model: 'haiku' });
  });

  test('the other servers', () => {
    const mcpServers = { good: { command: 'x' }, bad: { url: 'https://example.com' } };
    expect(kept({ '.mcp.json': { mcpServers } })).toEqual({ mcpServers: { good: { command: 'x' } } });
  });

  test("a marketplace's other plugins", () => {
    const good = { name: 'good', source: './good' };
    const plugins = [{ name: 'bad', source: './bad', hooks: { PreToolUse: [{}] } }, good];
    const catalog = { name: 'm', owner: { name: 'o' }, plugins };
    expect(kept({ '.claude-plugin/marketplace.json': catalog }).plugins).toEqual([good]);
  });
});
