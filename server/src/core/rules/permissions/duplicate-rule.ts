import { code } from '../../text/wording';
import { settings } from '../examples';
import type { Rule } from '../rule';
import { overlapFindings } from './overlap-findings';

export const duplicateRule: Rule = {
  code: 'duplicate-rule',
  severity: 'info',
  explanation: 'A rule stands twice in one list, and the second adds nothing. `check --fix` removes it.',
  wrong: settings({ permissions: { allow: ['Bash(make test)', 'Bash(make lint)', 'Bash(make test)'] } }),
  right: settings({ permissions: { allow: ['Bash(make test)', 'Bash(make lint)'] } }),
  kinds: ['settings'],
  check: (document, workspace) =>
    overlapFindings(workspace, document, 'repeated', ({ by }) => ({
      message: `This rule adds nothing: ${code(by.rule)} is already in the list.`,
    })),
};
