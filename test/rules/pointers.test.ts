import { describe, expect, test } from 'vitest';
import { nameUses } from '#core/documents/name-uses';
import { slice } from '#core/text/span';
import { bodyPaths, componentPaths } from '#core/workspace/linked-files';
import { documentAt } from '#core/workspace/placement';
import { scriptsOf } from '#core/workspace/scripts';
import { findingsIn } from '../support/findings';
import { workspaceOf } from '../support/fixture';
import { PROJECT } from '../support/memory-host';

/** What `find` makes of the first file, each with the `text` at its span. */
function found(files, find) {
  const workspace = workspaceOf({ files });
  const document = documentAt(workspace, workspace.disk.absolute(Object.keys(files)[0]));
  return find(document, workspace).map((each) => ({ ...each, text: slice(document.text, each.span) }));
}

const pointed = ({ text, target }) => `${text} → ${target.replace(PROJECT, '.')}`;

describe('scripts', () => {
  const scripts = (handler) =>
    found(
      { '.claude/settings.json': { hooks: { Stop: [{ hooks: [{ type: 'command', ...handler }] }] } } },
      (document, workspace) => scriptsOf(workspace, document),
    ).map((script) => `${pointed(script)}${script.isDirect ? '' : ' (interpreted)'}`);

  test.each([
    ['"$CLAUDE_PROJECT_DIR"/a.sh --all', ['\\"$CLAUDE_PROJECT_DIR\\"/a.sh → ./a.sh']],
    ['A=1 timeout 5 ~/bin/a | tee x.log', ['~/bin/a → /home/user/bin/a']],
    ['python3.12 -u hooks/a.py b.py', ['hooks/a.py → ./hooks/a.py (interpreted)']],
    ['uv run --quiet ${CLAUDE_PROJECT_DIR}/a.py', ['${CLAUDE_PROJECT_DIR}/a.py → ./a.py (interpreted)']],
    ['cd web && npx tsx a.ts', ['a.ts → ./web/a.ts (interpreted)']],
    ['cd "$(git rev-parse --show-toplevel)" && ./a.sh', []],
    ['bash -c "echo a.sh"', []],
    ['npx prettier --write a.js', []],
    ['$TOOLS/a.sh', []],
    ['${CLAUDE_PLUGIN_ROOT}/a.sh', []],
  ])('%s', (command, expected) => expect(scripts({ command })).toEqual(expected));

  test('in exec form', () => {
    expect(scripts({ command: 'node', args: ['${CLAUDE_PROJECT_DIR}/my hooks/a.js'] })).toEqual([
      '${CLAUDE_PROJECT_DIR}/my hooks/a.js → ./my hooks/a.js (interpreted)',
    ]);
  });
});

test('the paths in the body of a skill', () => {
  const body = '[a](docs/a%20b.md#top), [b](https://example.com), [c](#c). Run ${CLAUDE_SKILL_DIR}/run.sh.';
  const paths = found({ '.claude/skills/s/SKILL.md': body }, (document, workspace) => bodyPaths(workspace, document));
  expect(paths.map(pointed)).toEqual([
    'docs/a%20b.md → ./.claude/skills/s/docs/a b.md',
    '${CLAUDE_SKILL_DIR}/run.sh → ./.claude/skills/s/run.sh',
  ]);
});

test('the paths in a marketplace', () => {
  const plugins = [
    { name: 'a', source: './a', agents: ['./x.md'] },
    { name: 'b', source: { source: 'github', repo: 'o/b' }, agents: ['./y.md'] },
  ];
  const paths = found({ '.claude-plugin/marketplace.json': { name: 'm', plugins } }, componentPaths);
  expect(paths.map(pointed)).toEqual(['./a → ./a', './x.md → ./a/x.md']);
});

test('the uses of names', () => {
  const settings = {
    agent: 'lead',
    outputStyle: 'Very short',
    permissions: { deny: ['Agent(scout)', 'Agent(model:opus)', 'Skill(/ship *)', 'Skill(s*)', 'mcp__my_db__query'] },
    hooks: {
      PreToolUse: [{ matcher: 'Bash|mcp__notes__.*', hooks: [] }],
      SubagentStop: [{ matcher: 'a|b', hooks: [] }],
    },
  };
  const agent = '---\nname: a\ndescription: d\ntools: Agent(x, y), mcp__z\nskills: one, two\n---\n';
  const uses = [{ '.claude/settings.json': settings }, { '.claude/agents/a.md': agent }].flatMap((files) =>
    found(files, nameUses),
  );
  expect(uses.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    'agent lead',
    'output-style Very short',
    'agent scout',
    'skill ship',
    'mcp-server my_db',
    'mcp-server notes',
    'agent a',
    'agent b',
    'skill one',
    'skill two',
    'agent x',
    'agent y',
    'mcp-server z',
  ]);
});

test.each([
  ['.claude/skills/a/SKILL.md', '---\rdescription: A.\r---\rText\r', 'lone CR'],
  ['.mcp.json', { mcpServers: { docs: { command: ' npx docs ' } } }, 'Put the arguments in `args`'],
])('stray white space in %s hides no fault', (file, content, cause) => {
  expect(findingsIn({ files: { [file]: content } })[0].message).toContain(cause);
});
