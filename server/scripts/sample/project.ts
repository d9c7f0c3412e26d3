import type { Files } from '../files';
import { json } from './json';

const readme = `# Storefront

A sample project for Claude Config, with a sample home and a sample company policy. Change anything: it is all temporary.

Claude Code says little or nothing about these mistakes:

| Where | What it costs |
| --- | --- |
| [settings.json](.claude/settings.json): \`Write(migrations/**)\` | The rule guards nothing. |
| [settings.json](.claude/settings.json): the matcher \`bash\` | The hook never fires. |
| [code-reviewer.md](.claude/agents/code-reviewer.md): \`allowed-tools\` | The read-only reviewer gets every tool. |
| [release/SKILL.md](.claude/skills/release/SKILL.md): \`disable-model-invokation\` | Claude may start a release on its own. |

Then open the Claude Config view in the activity bar, and put a comma after the last rule in settings.json.
`;

const settings = json({
  model: 'sonnet',
  permissions: {
    defaultMode: 'acceptEdits',
    deny: ['Read(.env)', 'Bash(git push --force *)', 'Write(migrations/**)'],
    ask: ['Bash(git push *)', 'mcp__tracker__close_issue'],
    allow: ['Bash(npm run test *)', 'Bash(npm run lint)', 'WebFetch(domain:nodejs.org)', 'mcp__tracker__get_issue'],
  },
  hooks: {
    PreToolUse: [
      { matcher: 'bash', hooks: [{ type: 'command', command: '"${CLAUDE_PROJECT_DIR}"/.claude/hooks/guard.sh' }] },
    ],
    PostToolUse: [{ matcher: 'Edit|Write', hooks: [{ type: 'command', command: 'npm run lint', timeout: 60 }] }],
  },
});

const fixIssue = `---
name: fix-issue
description: Fixes an issue from the tracker, with a test that proves it.
argument-hint: '[issue number]'
allowed-tools: Read, Edit, Bash(npm run test *), Bash(git status *), mcp__tracker__get_issue
model: sonnet
effort: high
---

# Fix issue $0

The working tree: !\`git status --short\`

1. Read the issue with mcp__tracker__get_issue.
2. Write a test that fails because of it.
3. Make the smallest change that passes, following @docs/conventions.md
4. Go through \${CLAUDE_SKILL_DIR}/checklist.md before you finish.
`;

const release = `---
name: release
description: Tags a version and publishes the storefront.
disable-model-invokation: true
allowed-tools: Bash(npm version *)
---

Release version $ARGUMENTS, once the tests pass.
`;

const reviewer = `---
name: code-reviewer
description: Reviews a change for bugs and missing tests. Use it before a commit.
allowed-tools: Read, Grep, Glob
model: opus
skills:
  - fix-issue
---

Review the change, and alter nothing. Give the most serious finding first, with its file and line.
`;

export const projectFiles: Files = {
  'README.md': readme,
  'CLAUDE.md':
    '# Storefront\n\nA web shop in TypeScript. Run `npm test` before every commit.\n\n@docs/conventions.md\n',
  'docs/conventions.md': '# Conventions\n\n- Prices are whole cents.\n- A migration that has shipped never changes.\n',
  'migrations/001-orders.sql': 'CREATE TABLE orders (id INTEGER PRIMARY KEY, cents INTEGER NOT NULL);\n',
  'src/cart.ts': 'export const total = (cents: number[]) => cents.reduce((sum, price) => sum + price, 0);\n',
  'package.json': json({ name: 'storefront', scripts: { build: 'tsc', lint: 'oxlint', test: 'vitest run' } }),
  '.mcp.json': json({
    mcpServers: {
      tracker: {
        type: 'http',
        url: 'https://tracker.example.com/mcp',
        headers: { Authorization: 'Bearer ${TRACKER_TOKEN:-}' },
      },
    },
  }),
  '.claude/settings.json': settings,
  '.claude/settings.local.json': json({
    enabledMcpjsonServers: ['tracker'],
    permissions: { allow: ['Bash(npm run build)'] },
  }),
  '.claude/hooks/guard.sh':
    '#!/bin/sh\nif grep -qi "drop table"; then\n  echo "Write a migration instead." >&2\n  exit 2\nfi\n',
  '.claude/skills/fix-issue/SKILL.md': fixIssue,
  '.claude/skills/fix-issue/checklist.md': '- The new test fails without the change.\n- The linter is content.\n',
  '.claude/skills/release/SKILL.md': release,
  '.claude/agents/code-reviewer.md': reviewer,
  '.claude/commands/explain.md':
    '---\ndescription: Explains a file to a newcomer.\n---\n\nExplain $ARGUMENTS simply.\n',
  '.claude/rules/migrations.md': '---\npaths:\n  - migrations/**\n---\n\nEvery migration needs a way back.\n',
};
