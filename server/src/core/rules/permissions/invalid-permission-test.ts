import { faultsInTests } from '../../permissions/analysis/expectations';
import { TESTS } from '../examples';
import type { Rule } from '../rule';

export const invalidPermissionTest: Rule = {
  code: 'invalid-permission-test',
  severity: 'error',
  explanation:
    'Part of `.claude/permissions.test.yaml` cannot be tested. The file holds lists of calls under `allow`, `ask` and `deny`. In YAML, a call that holds `: ` or ` #` needs quotes around it.',
  wrong: { [TESTS]: 'ask:\n  - Bash(git commit -m "fix: a typo")\n' },
  right: { [TESTS]: 'ask:\n  - \'Bash(git commit -m "fix: a typo")\'\n' },
  kinds: ['permission-tests'],
  checksBrokenFiles: true,
  check: (document) =>
    faultsInTests(document).map(({ span, cause }) => ({ span, message: `This is not tested: ${cause}.` })),
};
