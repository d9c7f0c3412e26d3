import { runTests, type TestResult } from '../../permissions/analysis/expectations';
import { settings, TESTS } from '../examples';
import type { Rule } from '../rule';

const EXPECTATIONS = 'deny:\n  - Bash(git push origin main --force)\n';

export const failedPermissionTest: Rule = {
  code: 'failed-permission-test',
  severity: 'warning',
  explanation:
    "The project's shared settings give a call in `.claude/permissions.test.yaml` another decision than the one that it is listed under. Nobody's personal or managed files count here. It is a note when the decision is the expected one but not certain.",
  wrong: { ...settings({ permissions: { deny: ['Bash(git push --force *)'] } }), [TESTS]: EXPECTATIONS },
  right: { ...settings({ permissions: { deny: ['Bash(git push *--force*)'] } }), [TESTS]: EXPECTATIONS },
  kinds: ['permission-tests'],
  *check(document, workspace) {
    const { configuration, results } = runTests(workspace, document);
    const dropped = configuration.settings.files.flatMap(({ file, dropped: fault }) =>
      fault ? { file, span: fault.span, message: `Claude Code ignores this whole file: ${fault.cause}.` } : [],
    );
    for (const result of results) {
      const { span, outcome, answer } = result;
      if (outcome === 'passed') continue;
      const deciding = answer.rule ? [{ ...answer.rule, message: 'This rule decides.' }] : [];
      yield {
        span,
        severity: outcome === 'failed' ? 'warning' : 'info',
        message: describeResult(result),
        related: [...deciding, ...dropped],
      };
    }
  },
};

export function describeResult({ expected, answer: { decision, mode, reason }, outcome }: TestResult): string {
  return outcome === 'failed'
    ? `Expected ${expected}, but in ${mode} mode the answer is ${decision}. ${reason}`
    : `In ${mode} mode the answer is ${decision}, but that is not certain. ${reason}`;
}
