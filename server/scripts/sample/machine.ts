import type { Files } from '../files';
import { json } from './json';

export function homeFiles(project: string): Files {
  return {
    '.claude.json': json({ projects: { [project]: { hasTrustDialogAccepted: true } } }),
    '.claude/settings.json': json({
      model: 'opus',
      permissions: { deny: ['Read(~/.ssh/**)'], allow: ['Bash(gh pr view *)', 'WebSearch'] },
    }),
    '.claude/CLAUDE.md': '# How I work\n\n- Keep commits small, and say why in the message.\n',
    '.claude/skills/standup/SKILL.md': `---
name: standup
description: Sums up what I committed since yesterday, in three lines.
allowed-tools: Bash(git log *)
---

!\`git log --since=yesterday --oneline\`

Sum these commits up in three lines.
`,
  };
}

export const managedFiles: Files = {
  'managed-settings.json': json({
    permissions: { deny: ['Bash(sudo *)'], disableBypassPermissionsMode: 'disable' },
  }),
};
