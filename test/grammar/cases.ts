/** A file, and every token in it that has a scope of ours, as `text → scope` without the closing `.claude`. */
export interface GrammarCase {
  name: string;
  path: string;
  text: string;
  tokens: string[];
}

const tool = (text: string) => `${text} → entity.name.function.tool`;
const specifier = (text: string) => `${text} → string.unquoted.specifier`;
const wildcard = (text: string) => `${text} → keyword.control.wildcard`;
const substitution = (text: string) => `${text} → variable.language.substitution`;
const shell = (text: string) => `${text} → keyword.control.shell`;
const imported = (path: string) => ['@ → keyword.control.import', `${path} → string.other.link.import`];
const server = (name: string) => ['mcp__ → storage.type.mcp', `${name} → entity.name.type.server`];
const mcp = (name: string, ...rest: string[]) => [...server(name), '__ → storage.type.mcp', ...rest];

const everything = '---\nallowed-tools: Bash(ls *)\n---\n$ARGUMENTS ${CLAUDE_SKILL_DIR} !`ls` @a.md mcp__a__b\n';

export const cases: GrammarCase[] = [
  {
    name: 'permission rules',
    path: '.claude/settings.json',
    text: `{
  "permissions": {
    "allow": ["Read", "Bash(npm run *)", "Bash(ls:*)"],
    "ask": [
      "WebFetch(domain:example.com)",
      "Bash(echo (A) \\"B\\")"
    ],
    "deny": ["mcp__my_db", "mcp__git-hub__*", "mcp__a__get_issue"]
  },
  "model": "Opus(1)"
}`,
    tokens: [
      [tool('Read'), tool('Bash'), specifier('npm run '), wildcard('*'), tool('Bash'), specifier('ls'), wildcard(':*')],
      [tool('WebFetch'), 'domain: → storage.type.parameter', specifier('example.com')],
      [
        tool('Bash'),
        ...['echo ', '(', 'A', ')', ' '].map(specifier),
        '\\" → constant.character.escape',
        specifier('B'),
        '\\" → constant.character.escape',
      ],
      [...server('my_db'), ...mcp('git-hub', wildcard('*')), ...mcp('a', tool('get_issue'))],
    ].flat(),
  },
  {
    name: 'hooks in JSON',
    path: '.claude/settings.local.json',
    text: '{ "matcher": "Edit|mcp__a__.*", "hooks": [{ "if": "Edit(*.ts)", "command": "${CLAUDE_PROJECT_DIR}/Run" }] }',
    tokens: [
      [tool('Edit'), wildcard('|'), ...mcp('a', wildcard('.*'))],
      [tool('Edit'), wildcard('*'), specifier('.ts'), substitution('${CLAUDE_PROJECT_DIR}')],
    ].flat(),
  },
  {
    name: 'an unclosed rule ends with its string',
    path: '.claude/settings.json',
    text: '{ "allow": ["Bash(ls", "Read"], "model": "Opus" }',
    tokens: [tool('Bash'), specifier('ls'), tool('Read')],
  },
  {
    name: 'tools on one line',
    path: '.claude/skills/a/SKILL.md',
    text: '---\ndescription: Read Things\nallowed-tools: Read, Bash(git *) Grep # Not This\nmodel: Opus\n---\nRead on.\n',
    tokens: [tool('Read'), tool('Bash'), specifier('git '), wildcard('*'), tool('Grep')],
  },
  {
    name: 'tools in lists, and hooks in frontmatter',
    path: '.claude/agents/a.md',
    text: `---
tools:
  - Read
  - mcp__a__b
disallowedTools: ["Write"]
description: Edit nothing
hooks:
  PreToolUse:
    - matcher: Bash
      hooks:
        - if: Bash(rm)
          command: Stop
---
`,
    tokens: [tool('Read'), ...mcp('a', tool('b')), tool('Write'), tool('Bash'), tool('Bash'), specifier('rm')],
  },
  {
    name: 'substitutions',
    path: '.claude/commands/a.md',
    text: '$ARGUMENTS, **$ARGUMENTS[1]** and `$0` in ${CLAUDE_SKILL_DIR}\n\n```sh\necho $2\n```\n\nNot \\$3, $5k or ${HOME}.\n',
    tokens: ['$ARGUMENTS', '$ARGUMENTS[1]', '$0', '${CLAUDE_SKILL_DIR}', '$2'].map(substitution),
  },
  {
    name: 'inline shell',
    path: '.claude/skills/a/SKILL.md',
    text: 'Diff: !`git diff $1` but KEY=!`date`\n\n```!\nls\n```\n\nThen @a.md\n',
    tokens: [shell('!`'), substitution('$1'), shell('`'), shell('```!'), shell('```'), ...imported('a.md')],
  },
  {
    name: 'imports, and no arguments outside skills',
    path: 'CLAUDE.md',
    text: '@AGENTS.md\n\n- See @~/my\\ notes.md and mcp__a__b.\n\nNot a@b.c, `x @code`, $1 or !`ls`.\n\n```\n@fenced\n```\n',
    tokens: [...imported('AGENTS.md'), ...imported('~/my\\ notes.md'), ...mcp('a', tool('b'))],
  },
  { name: 'nothing in other Markdown', path: 'docs/guide.md', text: everything, tokens: [] },
  { name: "nothing in another tool's skill", path: '.github/skills/a/SKILL.md', text: everything, tokens: [] },
  { name: 'nothing in other JSON', path: 'web/settings.json', text: '{ "allow": ["Bash(ls *)"] }', tokens: [] },
];
