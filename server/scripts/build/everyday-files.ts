import { markdown } from '#core/rules/examples';
import type { Files } from '../files';

const body = [
  '# Steps',
  'Status: !`git status --short | head -20`, and !`cat package.json 2>/dev/null || echo "none in $(pwd)"`',
  'Read [the guide](references/guide.md), then run `${CLAUDE_PLUGIN_ROOT}/scripts/run.sh $1` for $ARGUMENTS.',
  '```sh\ncurl -H "Authorization: Bearer $TOKEN" https://example.com/v1/items/20240101120000\n```',
].join('\n\n');

/** What most projects have and the sample lacks: a plugin, looser frontmatter, and the usual small mistakes. */
export const everydayFiles: Files = {
  'tools/.claude-plugin/plugin.json': { name: 'tools', version: '1.0.0', author: { name: 'Storefront' } },
  'tools/skills/audit/SKILL.md': markdown(
    ['name: audit', 'description: >', '  Audits the', '  packages.', 'version: 1.0.0', 'metadata:', '  stable: true'],
    body,
  ),
  'tools/agents/tester.md': markdown(
    ['name: tester', 'description: Runs tests. Context: a change.', 'tools: ["Read", "LS"]', 'color: teal'],
    body,
  ),
  'tools/commands/ship.md': markdown(
    ['argument-hint: [tag] [notes]', 'allowed-tools:', '  - Bash(git tag:*)', '  - Task(testr)', '  - Bash(*)'],
    body,
  ),
  'tools/commands/plan.md': markdown(['description:', '  "Plans the', '  work."', 'tags:', '  [a,', '  b]'], body),
  'tools/commands/notes.md': body,
};
