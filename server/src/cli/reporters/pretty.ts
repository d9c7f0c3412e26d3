import colors from 'picocolors';
import type { Diagnostic, Severity } from '#core/index';
import type { Location } from '#core/text/span';
import { counted, listed } from '#core/text/wording';
import { printable } from '../terminal';
import { codeFrame } from './code-frame';
import type { Report, Reporter } from './report';

const PAINTS: Readonly<Record<Severity, (text: string) => string>> = {
  error: colors.red,
  warning: colors.yellow,
  info: colors.blue,
  hint: colors.dim,
};

export const pretty: Reporter = (report) => {
  // Hints are for an editor, where they take no room.
  const described = report.map((file, each) => (each.severity === 'hint' ? undefined : describe(report, file, each)));
  return [...described, summary(report)].join('\n');
};

function describe(report: Report, file: string, { span, severity, code, message, related = [] }: Diagnostic): string {
  const paint = PAINTS[severity];
  const heading = `${colors.bold(where(report, { file, span }))} ${paint(severity)} ${colors.dim(code)}\n`;
  const frame = span.end > 0 ? codeFrame(report.linesOf(file), span, paint) : '';
  const notes = related.map(
    (each) =>
      `  ${where(report, each)}: ${printable(each.message)}\n${codeFrame(report.linesOf(each.file), each.span, colors.dim)}`,
  );
  return `${heading}  ${printable(message)}\n${frame}${notes.join('')}`;
}

function where(report: Report, { file, span }: Location): string {
  const { line, character } = report.linesOf(file).positionAt(span.start);
  return `${printable(report.nameOf(file))}:${line + 1}:${character + 1}`;
}

function summary({ counts, filesChecked }: Report): string {
  if (filesChecked === 0) return 'No Claude Code configuration found.\n';
  const phrases = (['error', 'warning', 'info'] as const).flatMap((severity) => {
    const count = counts[severity];
    return count > 0 ? PAINTS[severity](counted(count, severity === 'info' ? 'note' : severity)) : [];
  });
  return `Checked ${counted(filesChecked, 'file')}: ${listed(phrases) || colors.green('no problems')}.\n`;
}
