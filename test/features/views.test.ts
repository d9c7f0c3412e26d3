import { describe, expect, test } from 'vitest';
import { configurationAt, effectiveSettings, overriddenValues, viewTree } from '#core/index';
import { markdown } from '#core/rules/examples';
import { slice } from '#core/text/span';
import { VIEW_IDS } from '#protocol';
import { recorded } from '../support/cases';
import { workspaceOf } from '../support/fixture';
import { PROJECT } from '../support/memory-host';
import { allRows, outline } from '../support/views';

const [USER, SHARED, LOCAL] = ['~/.claude/settings.json', '.claude/settings.json', '.claude/settings.local.json'];
const MANAGED = '/etc/claude-code/managed-settings.json';
const skill = (...fields) => markdown(['description: Ships it.', ...fields], 'Ship.');
const agent = (name, ...fields) => markdown([`name: ${name}`, 'description: Helps.', ...fields], 'Help.');
const running = (command, matcher?) => [{ matcher, hooks: [{ type: 'command', command }] }];
const rowOf = (files, view, label) => allRows(workspaceOf({ files }), view).find((row) => row.label === label);

describe('Permissions', () => {
  test('lists the mode, then the rules in the order of evaluation', () => {
    const files = {
      [USER]: { permissions: { allow: ['Bash(make *)'], defaultMode: 'plan', additionalDirectories: ['~'] } },
      [SHARED]: { permissions: { deny: ['Write(src/**)'], defaultMode: 'acceptEdits' } },
      [MANAGED]: { permissions: { deny: ['Bash(sudo *)'] } },
    };
    expect(outline('permissions', files)).toMatchInlineSnapshot(`
      "Mode: acceptEdits | project · 1 not in effect
        Mode: plan | user · overridden by the project's mode [dimmed]
      Deny | 2 (1)
        Bash(sudo *) | managed
        Write(src/**) | project [warning] (1)
      Ask | none
      Allow | 1
        Bash(make *) | user
      Additional directories | 1
        /home/user | user"
    `);
  });

  test('says why a rule is not in effect', () => {
    const files = {
      [USER]: '{ "permissions": { "deny": ["Read(.env)"] }, }',
      [SHARED]: { permissions: { allow: ['Bash(make *)'], ask: ['Bash(git push'] } },
    };
    expect(outline('permissions', files, { trusted: false })).toMatchInlineSnapshot(`
      "~/.claude/settings.json | ignored: JSON allows no comma after the last entry [error]
      Mode: default
      Deny | 0 of 1 in effect
        Read(.env) | user · Claude Code ignores the whole file: JSON allows no comma after the last entry [dimmed]
      Ask | 0 of 1 in effect (1)
        Bash(git push | project · Claude Code skips it as malformed [error] (1)
      Allow | 0 of 1 in effect
        Bash(make *) | project · waits for you to trust this folder in Claude Code [dimmed]"
    `);
  });

  test('explains a rule, and offers no change to a managed one', () => {
    const files = {
      [USER]: { permissions: { deny: ['Read(/keys/**)'] } },
      [MANAGED]: { permissions: { ask: ['Bash'] } },
    };
    const row = rowOf(files, 'permissions', 'Read(/keys/**)');
    expect(row.tooltip).toContain('/home/user/.claude/keys');
    expect(row.actions).toEqual(['move', 'remove']);
    expect(rowOf(files, 'permissions', 'Bash').actions).toBeUndefined();
    expect(rowOf(files, 'permissions', 'More policy may apply').tooltip).toContain('claude.ai');
  });
});

test('Settings nests keys, with losers under their winner', () => {
  const files = {
    [USER]: { model: 'opus', env: { A: '1' }, sandbox: { excludedCommands: ['docker'] } },
    [SHARED]: { model: 'sonnet', env: { A: '2', B: '3' }, permissions: { deny: ['Read(.env)'] } },
    '.claude/output-styles/terse.md': 'Be brief.',
  };
  expect(outline('settings', files)).toMatchInlineSnapshot(`
    "env | project, user
      A: 2 | project · 1 not in effect
        A: 1 | user · overridden by the project's settings [dimmed]
      B: 3 | project
    model: sonnet | project · 1 not in effect
      model: opus | user · overridden by the project's settings [dimmed]
    sandbox | user
      excludedCommands | user
        docker | user
    Output styles | 1
      terse | project
    Settings files | 2
      .claude/settings.json | project
      ~/.claude/settings.json | user"
  `);
});

test("Settings shows a plugin's defaults, and what overrides them", () => {
  const files = {
    '~/.claude/skills/kit/.claude-plugin/plugin.json': { name: 'kit', settings: { agent: 'Explore' } },
  };
  expect(rowOf(files, 'settings', 'agent: Explore').description).toBe('plugin');
  expect(JSON.parse(effectiveSettings(configurationAt(workspaceOf({ files }), PROJECT)))).toEqual({ agent: 'Explore' });
  expect(outline('settings', { ...files, [USER]: { agent: 'Plan' } })).toContain(
    'agent: Explore | plugin · overridden by your personal settings [dimmed]',
  );
});

test("Hooks follows the order of events, and counts a matcher's problem", () => {
  const files = {
    [SHARED]: { hooks: { Stop: running('make lint'), PreToolUse: running('node "$HOME"/bin/guard.js', 'bash') } },
    [USER]: { hooks: { Stop: running('make lint') } },
    '~/bin/guard.js': 'process.exit(2);',
    '.claude/skills/ship/SKILL.md': skill(`hooks: ${JSON.stringify({ Stop: running('make tag') })}`),
  };
  expect(outline('hooks', files)).toMatchInlineSnapshot(`
    "PreToolUse | 1
      node guard.js | project · bash [warning] (1)
    Stop | 2 of 3 in effect
      make lint | project · 1 not in effect
        make lint | user · runs once, as the project's hook [dimmed]
      make tag | project · waits for the skill ship to run"
  `);
});

test('Skills estimates tokens', () => {
  const files = {
    '~/.claude/skills/ship/SKILL.md': skill(),
    '.claude/skills/ship/SKILL.md': skill(),
    '.claude/commands/tag.md': skill('disable-model-invocation: true'),
  };
  expect(outline('skills', files)).toMatchInlineSnapshot(`
    "An estimated 5 tokens | in every conversation
    /ship | user · ~5 tokens · 1 not in effect
      /ship | project · overridden by your personal skill [dimmed]
    /tag | project"
  `);
});

test('Agents lists the tools that each really gets', () => {
  const files = {
    '.claude/agents/a.md': agent('reader', 'tools: Read, Grep, WebFetch'),
    '.claude/agents/b.md': agent('mistaken', 'allowed-tools: Read'),
    '.claude/agents/c.md': markdown(['name: nondescript'], 'Help.'),
    [SHARED]: { permissions: { deny: ['WebFetch'] } },
  };
  expect(outline('agents', files)).toMatchInlineSnapshot(`
    "mistaken | project · all tools but WebFetch [warning] (1)
      All tools | MCP tools too
      WebFetch | withheld [dimmed]
    nondescript | project · Claude Code ignores the whole file: it needs description [error] (1)
    reader | project · 2 tools
      Read
      Grep"
  `);
});

test('MCP Servers shows approval and precedence', () => {
  const files = {
    '.mcp.json': {
      mcpServers: { db: { command: 'db', args: ['-v'] }, web: { type: 'http', url: 'https://a.example' } },
    },
    '~/.claude.json': { mcpServers: { db: { command: 'other' } } },
    [LOCAL]: { enabledMcpjsonServers: ['db'] },
  };
  expect(outline('servers', files)).toMatchInlineSnapshot(`
    "db | project · db -v · 1 not in effect
      db | user · overridden by the project's server [dimmed]
    web | project · waits for you to approve it in Claude Code [dimmed]"
  `);
});

test('MCP Servers shows a dropped file in which no server can be made out', () => {
  expect(outline('servers', { '.mcp.json': '{ oops' })).toMatch(/^\.mcp\.json \| ignored: .* \[error\]$/);
});

test('Memory is in load order', () => {
  const files = {
    'CLAUDE.md': 'See @docs/style.md',
    'docs/style.md': 'x'.repeat(8000),
    '~/.claude/CLAUDE.md': 'Be brief.',
    '.claude/rules/sql.md': markdown(['paths: db/**'], 'Use SQL.'),
  };
  expect(outline('memory', files)).toMatchInlineSnapshot(`
    "An estimated 2,007 tokens | in every conversation
    ~/.claude/CLAUDE.md | user · ~3 tokens
    CLAUDE.md | project · ~5 tokens
    docs/style.md | project · ~2,000 tokens
    .claude/rules/sql.md | project · waits for a file that matches db/**"
  `);
});

test('Plugins lists what each contributes', () => {
  const files = {
    '~/.claude/skills/kit/.claude-plugin/plugin.json': { name: 'kit' },
    '~/.claude/skills/kit/agents/helper.md': agent('helper', 'tools: Read'),
    '~/.claude/skills/kit/hooks/hooks.json': { hooks: { Stop: running('make') } },
    [SHARED]: { enabledPlugins: { 'gone@shop': false } },
  };
  expect(outline('plugins', files)).toMatchInlineSnapshot(`
    "gone | project · enabledPlugins turns it off [dimmed]
    kit | user · skills-dir
      Agents | 1
        kit:helper | plugin · 1 tool
          Read
      Hooks | 1
        Stop | 1
          make | plugin · kit"
  `);
});

describe('every view', () => {
  test('is empty in an empty project', () => {
    expect(VIEW_IDS.flatMap((view) => allRows(workspaceOf({}), view))).toEqual([]);
  });

  test('shows every recorded configuration, with ids that are unique', () => {
    for (const scenario of ['effective', 'diagnostics'].flatMap(recorded)) {
      const workspace = workspaceOf(scenario);
      for (const view of VIEW_IDS) {
        const ids = allRows(workspace, view, workspace.startFolder).map(({ id }) => id);
        expect(new Set(ids).size, `${scenario.id}: ${view}`).toBe(ids.length);
      }
    }
  });

  test('masks secrets, as the effective settings do', () => {
    const secret = 'hunter2hunter2';
    const curl = `curl -H "Authorization: Bearer ${secret}"`;
    const workspace = workspaceOf({
      files: {
        [SHARED]: {
          env: { API_TOKEN: secret },
          permissions: { allow: [`Bash(${curl})`] },
          hooks: { Stop: [{ hooks: [{ type: 'command', command: 'notify', args: ['--token', secret] }] }] },
          enableAllProjectMcpServers: true,
        },
        '.mcp.json': {
          mcpServers: {
            a: { command: 'a', args: ['--api-key', secret] },
            b: { type: 'http', url: 'https://b.example/${API_TOKEN}/mcp' },
          },
        },
        '.claude/skills/a/SKILL.md': markdown([`description: Use password=${secret}`], 'Go.'),
      },
    });
    const shown = VIEW_IDS.map((view) => JSON.stringify(allRows(workspace, view)));
    shown.push(effectiveSettings(configurationAt(workspace, PROJECT)));
    expect(shown.filter((text) => text.includes(secret))).toEqual([]);
    expect(shown.filter((text) => text.includes('•'))).toHaveLength(6);
  });

  test("keeps a file's text from becoming Markdown", () => {
    const files = { '.claude/skills/a/SKILL.md': markdown(['description: "![x](https://a.example) <b>"'], 'Go.') };
    expect(rowOf(files, 'skills', '/a').tooltip).toContain(String.raw`\!\[x\]\(https\:\/\/a\.example\) \<b\>`);
  });

  test('pages a long list', () => {
    const allow = Array.from({ length: 450 }, (_, index) => `Bash(task${index})`);
    const tree = viewTree(workspaceOf({ files: { [USER]: { permissions: { allow } } } }), 'permissions', PROJECT);
    const pages = tree.rows('Allow');
    expect(pages.map(({ label }) => label)).toEqual(['1–200', '201–400', '401–450']);
    expect(pages.flatMap(({ id }) => tree.rows(id)).map(({ label }) => label)).toEqual(allow);
  });

  test("keeps a row's id when its value or its place changes", () => {
    const idOf = (settings, label) => rowOf({ [SHARED]: settings }, 'settings', label).id;
    expect(idOf({ agent: 'a', model: 'opus' }, 'model: opus')).toBe(idOf({ model: 'haiku' }, 'model: haiku'));
  });
});

test('only a value that another file overrides is dimmed in the editor', () => {
  const workspace = workspaceOf({
    files: {
      [USER]: { permissions: { deny: ['Read(.env)'] } },
      [SHARED]: '{ "agent": "a", "agent": "b", "model": "opus", "permissions": { "deny": ["Read(.env)"] } }',
      [LOCAL]: { model: 'haiku' },
    },
  });
  const textAt = ({ file, span }) => slice(workspace.lines(file).text, span);
  const file = workspace.disk.absolute(SHARED);
  expect(
    overriddenValues(workspace, file).map(({ span, message, related }) => [
      textAt({ file, span }),
      message,
      textAt(related[0]),
    ]),
  ).toEqual([['"model": "opus"', 'Overridden by your local settings.', '"model": "haiku"']]);
});
