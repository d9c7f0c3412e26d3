import type { Span } from '#core/text/span';
import { jsonDocument } from '../terminal';
import type { Reporter } from './report';

export const json: Reporter = (report) => {
  const locate = (file: string, span: Span) => ({
    file: report.nameOf(file),
    range: report.linesOf(file).rangeOf(span),
  });
  const diagnostics = report.map((file, { span, severity, code, message, related }) => ({
    ...locate(file, span),
    severity,
    code,
    message,
    related: related?.map((each) => ({ ...locate(each.file, each.span), message: each.message })),
  }));
  return jsonDocument({ diagnostics, filesChecked: report.filesChecked });
};
