import type { Span } from '#core/text/span';
import { jsonDocument } from '../terminal';
import type { Reporter } from './report';

export const json: Reporter = ({ results, filesChecked, nameOf, linesOf }) => {
  const locate = (file: string, span: Span) => ({ file: nameOf(file), range: linesOf(file).rangeOf(span) });
  const diagnostics = results.flatMap(({ file, diagnostics: found }) =>
    found.map(({ span, severity, code, message, related }) => ({
      ...locate(file, span),
      severity,
      code,
      message,
      related: related?.map((each) => ({ ...locate(each.file, each.span), message: each.message })),
    })),
  );
  return jsonDocument({ diagnostics, filesChecked });
};
