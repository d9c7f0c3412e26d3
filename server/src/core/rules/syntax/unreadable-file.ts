import { SKILL, skill } from '../examples';
import type { Rule } from '../rule';

export const unreadableFile: Rule = {
  code: 'unreadable-file',
  severity: 'error',
  explanation:
    'The file cannot be read, or is past a limit. Claude Code reads only regular files in UTF-8, up to a size that depends on their kind.',
  wrong: { [SKILL]: '-\0-\0-\0\n\0' },
  right: skill('description: Drafts release notes.'),
  checksBrokenFiles: true,
  *check({ refusal }) {
    if (refusal) yield { span: refusal.span, message: `This file cannot be read: ${refusal.cause}.` };
  },
};
