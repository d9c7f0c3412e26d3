import { describeResult, faultsInTests, runTests, type ConfigDocument, type Workspace } from '#core/index';
import { maskSecrets } from '#core/text/secrets';
import type { Span } from '#core/text/span';
import { lineOf, ruleSource } from './sources';

export type TestReport = ReturnType<typeof testReport>;

/** A run of permission tests as plain data, which `--format json` prints. */
export function testReport(workspace: Workspace, document: ConfigDocument) {
  const { configuration, results } = runTests(workspace, document);
  const at = (file: string, span: Span) => ({ file, line: lineOf(workspace, { file, span }) });
  return {
    mode: configuration.permissions.mode,
    faults: [
      ...faultsInTests(document).map(({ span, cause }) => ({
        ...at(document.file, span),
        message: `This is not tested: ${cause}.`,
      })),
      ...configuration.settings.files.flatMap(({ file, dropped }) =>
        dropped ? { ...at(file, dropped.span), message: `Claude Code ignores this whole file: ${dropped.cause}.` } : [],
      ),
    ],
    results: results.map((result) => {
      const { decision, certain, reason, rule } = result.answer;
      return {
        ...at(document.file, result.span),
        call: maskSecrets(result.call),
        outcome: result.outcome,
        expected: result.expected,
        decision,
        certain,
        message: result.outcome === 'passed' ? reason : describeResult(result),
        rule: ruleSource(workspace, rule),
      };
    }),
  };
}
