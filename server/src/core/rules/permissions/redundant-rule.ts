import { settings } from '../examples';
import type { Rule } from '../rule';
import { exceptWhere, nameOfOther, overlapFindings } from './overlap-findings';

export const redundantRule: Rule = {
  code: 'redundant-rule',
  severity: 'info',
  explanation:
    'Another rule of the same kind matches every call that this one does. `check --fix` removes it when that changes no decision for anyone who uses the file. It is only a hint, and stays, when it is a deny or ask rule or still counts somewhere, as in auto mode.',
  wrong: settings({ permissions: { allow: ['Bash(git commit *)', 'Bash(git commit --amend)'] } }),
  right: settings({ permissions: { allow: ['Bash(git commit *)'] } }),
  kinds: ['settings'],
  check: (document, workspace) =>
    overlapFindings(workspace, document, 'covered', (overlap) => ({
      severity: overlap.isRemovable ? 'info' : 'hint',
      message: `This rule adds nothing${exceptWhere(overlap)}: the ${nameOfOther(overlap)} covers it.`,
    })),
};
