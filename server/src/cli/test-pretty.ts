import colors from 'picocolors';
import type { Workspace } from '#core/index';
import { counted, listed } from '#core/text/wording';
import { citation } from './sources';
import { printable } from './terminal';
import type { TestReport } from './test-report';

const PAINTS = { passed: colors.green, uncertain: colors.yellow, failed: colors.red };

/** What did not plainly pass, then the totals. */
export function testPretty(workspace: Workspace, report: TestReport): string {
  const cite = (place: Parameters<typeof citation>[1]) => printable(citation(workspace, place));
  const faults = report.faults.map(
    (fault) => `${colors.bold(cite(fault))} ${colors.red('error')}\n  ${printable(fault.message)}\n`,
  );
  const results = report.results
    .filter(({ outcome }) => outcome !== 'passed')
    .map((result) => {
      const { outcome, call, message, rule } = result;
      const heading = `${colors.bold(cite(result))} ${PAINTS[outcome](outcome)} ${printable(call)}`;
      return `${heading}\n  ${printable(message)}${rule ? `  ${colors.dim(cite(rule))}` : ''}\n`;
    });
  return [...faults, ...results, summary(report)].join('\n');
}

function summary({ results, faults, mode }: TestReport): string {
  if (results.length === 0) return 'No calls were tested.\n';
  const counts = (['passed', 'uncertain', 'failed'] as const).flatMap((outcome) => {
    const count = results.filter((result) => result.outcome === outcome).length;
    return count > 0 ? PAINTS[outcome](`${count} ${outcome}`) : [];
  });
  const errors = faults.length > 0 ? [colors.red(counted(faults.length, 'error'))] : [];
  return `Tested ${counted(results.length, 'call')} in ${mode} mode: ${listed([...counts, ...errors])}.\n`;
}
