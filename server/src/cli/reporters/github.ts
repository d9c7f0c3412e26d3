import { printable } from '../terminal';
import type { Reporter } from './report';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice', hint: undefined };

const escapeData = (text: string) => printable(text).replaceAll('%', '%25');
const escapeProperty = (text: string) => escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

/** Workflow commands, which GitHub Actions shows as annotations. */
export const github: Reporter = (report) =>
  report
    .map((file, { span, severity, code, message }) => {
      if (!COMMANDS[severity]) return undefined;
      const { start, end } = report.linesOf(file).rangeOf(span);
      const columns = start.line === end.line ? `,col=${start.character + 1},endColumn=${end.character + 1}` : '';
      const place = `file=${escapeProperty(report.nameOf(file))},line=${start.line + 1},endLine=${end.line + 1}${columns}`;
      return `::${COMMANDS[severity]} ${place},title=${code}::${escapeData(message)}\n`;
    })
    .join('');
