import { describe, expect, test } from 'vitest';
import { hover } from '#core/index';
import { slice } from '#core/text/span';
import { withCursor } from '../support/fixture';

function hoverIn(files, scenario) {
  const { workspace, file, text, offset } = withCursor(files, scenario);
  const found = hover(workspace, file, offset, (target) => `${target.file}@${target.span.start}`);
  return found && { on: slice(text, found.span), markdown: found.markdown };
}

const markdownOf = (files, scenario) => hoverIn(files, scenario)?.markdown;

const SETTINGS = '.claude/settings.json';
const USER = '~/.claude/settings.json';
const settings = (text) => ({ [SETTINGS]: text });
const skill = (yaml, body = '') => ({ '.claude/skills/a/SKILL.md': `---\n${yaml}\n---\n${body}` });
const agent = (yaml) => ({ '.claude/agents/a.md': `---\nname: a\ndescription: d\n${yaml}\n---\n` });
const rule = (list, text, file = SETTINGS) => ({ [file]: `{"permissions":{"${list}":["‸${text}"]}}` });
const hook = (event, group) => `{"hooks":{"${event}":[${group}]}}`;
const condition = (text) => ({
  [USER]: hook('PreToolUse', `{"hooks":[{"type":"command","command":"x","if":"‸${text}"}]}`),
});

describe('a permission rule', () => {
  test.each([
    ['allow', 'Bash(npm test)', 'run exactly `npm test` **without asking**'],
    ['ask', 'Bash(git push *)', '**ask you** before it can run `git push`, alone or with any arguments'],
    ['deny', 'Bash(timeout:*)', 'may **not** run `timeout`, alone or'],
    ['deny', 'Bash(git * main)', 'any command like `git * main`'],
    ['deny', 'Bash(run_in_background:true)', 'use `Bash` with `run_in_background` set to `true`'],
    ['deny', 'Bash(*)', 'may **not** use `Bash`'],
    ['deny', 'Read(.env)', 'read anything named `.env`, at any depth in `/home/user/project`'],
    ['deny', 'Read(secrets/**)', 'anything in a folder named `secrets`, at any depth'],
    ['allow', 'Edit(src/**)', 'edit anything in `/home/user/project/src`'],
    ['deny', 'Read(/etc/passwd)', 'read `/home/user/project/etc/passwd`'],
    ['deny', 'Read(//etc/passwd)', 'read `/etc/passwd`'],
    ['deny', 'Read(~/.ssh/*.pem)', 'anything that matches `/home/user/.ssh/*.pem`'],
    ['deny', 'Read(!.env.example)', 'Makes an exception to the rules before it, for anything named `.env.example`'],
    ['deny', 'Write(src/**)', 'write this as `Edit(src/**)`'],
    ['allow', 'WebFetch(domain:*.example.com)', 'the subdomains of `example.com`'],
    ['allow', 'WebFetch(example.com)', 'skips this rule'],
    ['deny', 'Task(Explore)', 'start the agent `Explore`'],
    ['allow', 'Agent(Explore)', 'matches no call'],
    ['deny', 'Skill(db *)', 'any skill whose name starts with `db`'],
    ['allow', 'mcp__db', 'any tool of the MCP server `db`'],
    ['ask', 'mcp__db__query', 'the tool `query` of the MCP server `db`'],
  ])('%s %s', (list, text, meaning) => {
    expect(hoverIn(rule(list, text))).toEqual({ on: text, markdown: expect.stringContaining(meaning) });
  });

  test("one slash in the user's settings starts at the user's folder", () => {
    expect(markdownOf(rule('deny', 'Read(/secrets/**)', USER))).toContain('`/home/user/.claude/secrets`');
  });

  test.each([
    [condition('Write(/a.txt)'), 'runs only for calls that use `Write` on `/home/user/project/a.txt`'],
    [condition('Read(src/**)'), 'anything in `/home/user/project/src`'],
    [condition('mcp__db'), 'never runs'],
    [skill('allowed-tools: Read, Ba‸sh(git *)'), 'While this skill runs, Claude may run `git`'],
    [skill('disallowed-tools: Ba‸sh(git *)'), 'While this skill runs, Claude may **not** run `git`'],
    [agent('tools: Ba‸sh(git *)'), 'can use `Bash`. The parentheses do not narrow this.'],
    [agent('tools: Ta‸sk'), 'A former name of `Agent`'],
    [agent('tools: Multi‸Edit'), 'no longer has this tool'],
  ])('is explained for its list: %#', (files, meaning) => {
    expect(markdownOf(files)).toContain(meaning);
  });

  test('keeps its text from leaving the code span, and masks its secret', () => {
    const markdown = markdownOf(rule('allow', 'Bash(x `[a](command:b)` --token hunter2hunter2)'));
    expect(markdown).toContain('`` x `[a](command:b)` --token •••• ``');
    expect(markdown).not.toContain('hunter2');
  });
});

describe('a key', () => {
  test('gives type, help, default, cost and page', () => {
    const { on, markdown } = hoverIn(settings('{ "autoCompact‸Enabled": true, "permissions": { "deny": ["Bash"] } }'));
    expect(on).toBe('"autoCompactEnabled"');
    expect(markdown).toContain('**`autoCompactEnabled`**: `true` or `false`');
    expect(markdown).toContain('**Default:** `true`');
    expect(markdown).toContain('ignores this whole file, and its 1 deny rule with it');
    expect(markdown).toContain('(https://code.claude.com/docs/en/settings-reference#autocompactenabled)');
  });

  test.each([
    [settings('{ "the‸me": "dark" }'), 'Claude Code ignores `theme`'],
    [settings('{ "claude‸Md": "" }'), '**Works in:** managed settings'],
    [settings('{ "env": { "DISABLE_‸TELEMETRY": "1" } }'), 'docs/en/env-vars'],
    [
      settings('{ "hooks": { "Session‸Start": [] } }'),
      /`source`.*`startup`[^]*`command` and `mcp_tool`[^]*Exit code 2/,
    ],
    [skill('hooks:\n  Pre‸ToolUse: []'), 'Blocks the call'],
    [skill('cont‸ext: fork'), '`fork` or `inline`'],
    [{ '.mcp.json': '{ "mcpServers": { "a": { "comm‸and": "x" } } }' }, 'Claude Code ignores this server'],
  ])('%#', (files, expected) => {
    expect(markdownOf(files)).toMatch(expected);
  });
});

describe('a value', () => {
  test.each([
    [settings('{ "model": "op‸us" }'), '"opus"', 'The newest Opus'],
    [settings('{ "permissions": { "defaultMode": "pl‸an" } }'), '"plan"', 'proposes a plan'],
    [settings('{ "cleanupPeriodDays": 3‸0 }'), '30', '**`cleanupPeriodDays`**'],
    [settings(hook('PreToolUse', '{"matcher":"Edit|Wr‸ite","hooks":[]}')), 'Write', 'Creates a file'],
    [settings(hook('PreCompact', '{"matcher":"au‸to","hooks":[]}')), 'auto', 'filled up'],
    [settings(hook('Stop', '{"matcher":"x‸","hooks":[]}')), '"x"', 'ignored'],
    [
      settings(hook('Stop', '{"hooks":[{"type":"command","command":"\\"$CLAUDE_PRO‸JECT_DIR\\"/x"}]}')),
      '$CLAUDE_PROJECT_DIR',
      '`/home/user/project`',
    ],
    [{ ...skill('description: "[x](y)"'), ...agent('skills: simplify, a‸') }, 'a', '\\[x\\]\\(y\\)'],
    [skill('arguments: a b', 'Use $‸b.'), '$b', 'The second argument'],
    [skill('name: a', 'Use $‸4.'), '$4', 'Argument number 5'],
    [skill('name: a', '${CLAUDE_‸PLUGIN_ROOT}'), '${CLAUDE_PLUGIN_ROOT}', 'does **not** fill this in'],
    [{ 'CLAUDE.md': 'See @docs/‸a.md.', 'docs/a.md': '' }, '@docs/a.md', 'the text of `/home/user/project/docs/a.md`'],
  ])('%#', (files, on, text) => {
    expect(hoverIn(files)).toEqual({ on, markdown: expect.stringContaining(text) });
  });

  test.each([
    skill('description: Some ‸text'),
    skill('name: a', 'Some ‸prose about $HOME'),
    settings('{ "unk‸nown": 1 }'),
    settings('{ "env": { "TOKEN": "se‸cret" } }'),
    settings('{ "permissions": {  ‸  } }'),
  ])('has nothing to say on free text: %#', (files) => {
    expect(hoverIn(files)).toBeUndefined();
  });
});

describe('what is not in effect', () => {
  test('an overridden setting links to the winner', () => {
    const files = { [USER]: '{ "model": "op‸us" }', [SETTINGS]: '{\n"model": "haiku" }' };
    expect(markdownOf(files)).toMatch(/^\*\*Not in effect:\*\* overridden/);
    expect(markdownOf(files)).toContain(`[\`${SETTINGS}:2\`](/home/user/project/${SETTINGS}@2)`);
  });

  test('so does an overridden agent', () => {
    const files = { ...agent('model: opus'), '~/.claude/agents/b.md': '---\nname: a‸\ndescription: d\n---\n' };
    expect(markdownOf(files)).toContain('[`.claude/agents/a.md:2`]');
  });

  test('an allow rule says that it waits for trust', () => {
    expect(markdownOf(rule('allow', 'Bash'), { trusted: false })).toContain('waits for you to trust');
    expect(markdownOf(rule('allow', 'Bash'))).not.toContain('Not in effect');
  });
});
