import { describe, expect, test } from 'vitest';
import { complete } from '#core/index';
import { accept, labels, suggestions } from '../support/completion';
import { withCursor } from '../support/fixture';

const settings = (text) => ({ '.claude/settings.json': text });

describe('writing JSON', () => {
  test.each([
    ['{ ‸ }', 'model', '{ "model": "‸" }'],
    ['{ "‸" }', 'model', '{ "model": "‸" }'],
    ['{ mod‸ }', 'model', '{ "model": "‸" }'],
    ['{ "mod‸ }', 'model', '{ "model": "‸" }'],
    ['{ "mod‸', 'model', '{ "model": "‸"'],
    ['{ "mo‸dle": "opus" }', 'model', '{ "model": "opus" }'],
    ['{ "agent": "a" ‸ }', 'model', '{ "agent": "a", "model": "‸" }'],
    ['{ ‸ "agent": "a" }', 'model', '{ "model": "‸", "agent": "a" }'],
    ['{\n  "agent": "a"\n  "‸"\n  "env": {}\n}', 'model', '{\n  "agent": "a",\n  "model": "‸",\n  "env": {}\n}'],
    ['{ ‸ }', 'autoCompactEnabled', '{ "autoCompactEnabled": ‹false› }'],
    ['{ ‸ }', '$schema', '{ "$schema": "‸" }'],
    ['{\r\n\t‸\r\n}', 'permissions', '{\r\n\t"permissions": {\r\n\t\t‸\r\n\t}\r\n}'],
    ['{\n    ‸\n}', 'permissions', '{\n    "permissions": {\n        ‸\n    }\n}'],
    ['\uFEFF{ "language": "日本語 😀", ‸}', 'model', '\uFEFF{ "language": "日本語 😀", "model": "‸"}'],
    ['{ "model": ‸ }', 'opus', '{ "model": "opus" }'],
    ['{ "model": "o‸" }', 'opus', '{ "model": "opus" }'],
    ['{ "model": "o‸\n "agent": "a" }', 'opus', '{ "model": "opus",\n "agent": "a" }'],
    ['{ "autoCompactEnabled": t‸ }', 'true', '{ "autoCompactEnabled": true }'],
    ['{ "permissions": { "deny": ["Ba‸] } }', 'Bash', '{ "permissions": { "deny": ["Bash"] } }'],
    ['{ "permissions": { "deny": ["Ba‸, "Read"] } }', 'Bash', '{ "permissions": { "deny": ["Bash", "Read"] } }'],
    ['{ "permissions": { "deny": ["Read" "Ba‸"] } }', 'Bash', '{ "permissions": { "deny": ["Read", "Bash"] } }'],
    ['{ "permissions": { "deny": [‸ "Read"] } }', 'Bash(…)', '{ "permissions": { "deny": ["Bash(‸)", "Read"] } }'],
    ['{ "permissions": { "ask": [], ‸ } }', 'deny', '{ "permissions": { "ask": [], "deny": ["‸"] } }'],
    ['‸', 'object', '{\n  ‸\n}'],
  ])('%j with %s', (before, label, after) => {
    expect(accept(label, settings(before))).toBe(after);
  });

  test.each([
    '{ "model": "opus"‸ }',
    '{ "model": ‸ "opus" }',
    '{ "model" ‸: "opus" }',
    '{ "language": "‸" }',
    '{ "unknown": { ‸ } }',
    '{}\n‸',
  ])('offers nothing in %j', (text) => {
    expect(labels(settings(text))).toEqual([]);
  });

  test.each([
    ['{‸}', false],
    ['{ "agent": "a", ‸}', false],
    ['{ "model": ‸}', true],
    ['{ "‸" }', true],
  ])('after a typed character in %j, the list opens: %s', (text, opens) => {
    const { workspace, file, offset } = withCursor(settings(text));
    expect(complete(workspace, file, offset, true).length > 0).toBe(opens);
  });

  test("leaves files that are not Claude Code's alone", () => {
    expect(labels({ '.vscode/settings.json': '{ ‸ }' })).toEqual([]);
  });
});

describe('keys and values', () => {
  test('leaves out the keys before and after the cursor', () => {
    const offered = labels(
      settings('{ "model": "opus", "‸"\n "permissions": { "allow": [], "deny": [] }, "env": {} }'),
    );
    expect(offered).toContain('hooks');
    expect(offered.filter((key) => ['model', 'permissions', 'env'].includes(key))).toEqual([]);
  });

  test.each([
    ['{ ‸ }', 'allowManagedHooksOnly'],
    ['{ "permissions": { "defaultMode": "‸" } }', 'bypassPermissions'],
  ])('in %j, only a scope that may set it gets %s', (text, label) => {
    expect(labels(settings(text))).not.toContain(label);
    expect(labels({ '/etc/claude-code/managed-settings.json': text })).toContain(label);
  });

  test('ranks the usual keys first and deprecated ones last', () => {
    expect(labels(settings('{ ‸ }')).slice(0, 4)).toEqual(['permissions', 'hooks', 'env', 'model']);
    const flags = suggestions(settings('{ ‸ }')).map(({ deprecated }) => deprecated);
    expect(flags.indexOf(true)).toBe(flags.lastIndexOf(false) + 1);
  });

  test('reopens the list only where there is more to offer', () => {
    const reopening = suggestions(settings('{ ‸ }')).filter(({ reopens }) => reopens);
    const names = reopening.map(({ label }) => label);
    expect(names).toEqual(expect.arrayContaining(['model', 'permissions', 'hooks', 'env', 'outputStyle']));
    expect(names).not.toContain('language');
  });

  test('knows environment variables and their values', () => {
    expect(accept('DISABLE_TELEMETRY', settings('{ "env": { "DIS‸" } }'))).toBe(
      '{ "env": { "DISABLE_TELEMETRY": "‸" } }',
    );
    expect(labels(settings('{ "env": { "DISABLE_TELEMETRY": "‸" } }'))).toEqual(['1']);
  });

  test.each([
    ['.mcp.json', '{ "mcpServers": { "a": { ‸ } } }', 'type: http'],
    ['.mcp.json', '{ "mcpServers": { "a": { "type": "http", ‸ } } }', 'headers'],
    ['.mcp.json', '{ "mcpServers": { "a": { "type": "‸" } } }', 'sse'],
    ['~/.claude.json', '{ "mcpServers": { "a": { "command": "x", ‸ } } }', 'args'],
    ['.claude-plugin/plugin.json', '{ "name": "p", ‸ }', 'commands'],
    ['.claude-plugin/plugin.json', '{ "name": "p", "skills": "‸" }', './.claude-plugin/'],
    ['.claude-plugin/marketplace.json', '{ ‸ }', 'owner'],
    ['~/.claude/keybindings.json', '{ "bindings": [{ "context": "‸" }] }', 'Chat'],
    ['~/.claude/keybindings.json', '{ "bindings": [{ "bindings": { "ctrl+e": "‸" } }] }', 'chat:submit'],
    ['~/.claude/themes/mine.json', '{ "base": "‸" }', 'dark'],
  ])('%s: %s offers %s', (file, text, label) => {
    expect(labels({ [file]: text })).toContain(label);
  });
});

const under = (event, text) => settings(`{ "hooks": { "${event}": [${text}] } }`);

describe('hooks', () => {
  test('writes an event with its group and handler', () => {
    expect(accept('PreToolUse', settings('{\n  "hooks": {\n    "Pre‸"\n  }\n}'))).toBe(`{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "‸",
        "hooks": [
          {
            "type": "command",
            "command": "‸"
          }
        ]
      }
    ]
  }
}`);
  });

  test('writes a group, with a matcher only where the event tests one', () => {
    expect(accept('hook group', under('Stop', '‸'))).not.toContain('matcher');
    expect(accept('hook group', under('SessionStart', '‸'))).toContain('"matcher": "‸"');
    expect(labels(under('Stop', '{ "hooks": [], ‸ }'))).toEqual([]);
  });

  test('offers the handler types that the event takes', () => {
    expect(labels(under('SessionStart', '{ "hooks": [‸] }'))).toEqual(['type: command', 'type: mcp_tool']);
    expect(labels(under('SessionStart', '{ "hooks": [{ "type": "‸" }] }'))).toEqual(['command', 'mcp_tool']);
    expect(labels(under('Stop', '{ "hooks": [{ "type": "‸" }] }'))).toHaveLength(5);
    expect(accept('type: http', under('Stop', '{ "hooks": [{ ‸ }] }'))).toMatch(/"type": "http",\s+"url": "‸"/);
  });

  test("offers the keys of the handler's type, and `if` only on tool events", () => {
    const handler = '{ "hooks": [{ ‸ "type": "http" }] }';
    expect(labels(under('PreToolUse', handler))).toEqual(expect.arrayContaining(['url', 'if']));
    expect(labels(under('PreToolUse', handler))).not.toContain('command');
    expect(labels(under('Stop', handler))).not.toContain('if');
  });

  test.each([
    ['PreCompact', '‸', ['manual', 'auto']],
    ['PreCompact', 'auto|‸', ['manual']],
    ['Stop', '‸', []],
  ])('the matcher of %s, at %s', (event, matcher, expected) => {
    expect(labels(under(event, `{ "matcher": "${matcher}" }`))).toEqual(expected);
  });

  test('replaces one name of a matcher', () => {
    expect(accept('Write', under('PreToolUse', '{ "matcher": "Edit|Wr‸x|Bash" }'))).toContain('"Edit|Write|Bash"');
    expect(labels(under('SubagentStop', '{ "matcher": "‸" }'))).toContain('Explore');
  });

  test('completes the variables that work in a command, and the paths below them', () => {
    const command = (text) => ({
      ...under('Stop', `{ "hooks": [{ "type": "command", "command": "${text}" }] }`),
      'scripts/check.sh': '#!/bin/sh',
    });
    expect(labels(command('sh $‸'))).toEqual(['${CLAUDE_PROJECT_DIR}', '${CLAUDE_EFFORT}']);
    expect(accept('"${CLAUDE_PROJECT_DIR}"/', command('‸'))).toContain(String.raw`"\"${'$'}{CLAUDE_PROJECT_DIR}\"/"`);
    expect(accept('check.sh', command(String.raw`\"$CLAUDE_PROJECT_DIR\"/scripts/c‸ -v`))).toContain('/check.sh -v"');
    expect(labels(command('echo ‸'))).toEqual([]);
  });

  test("offers a plugin's variables only in a plugin", () => {
    const server = '{ "mcpServers": { "a": { "command": "node", "args": ["${‸}/a.js"] } } }';
    const inPlugin = { 'p/.claude-plugin/plugin.json': { name: 'p' }, 'p/.mcp.json': server };
    expect(accept('${CLAUDE_PLUGIN_ROOT}', inPlugin)).toContain('["${CLAUDE_PLUGIN_ROOT}/a.js"]');
    expect(labels({ '.mcp.json': server })).toEqual([]);
  });
});
