import { pathToFileURL } from 'node:url';
import type { Location as SarifLocation, Log, Result } from 'sarif';
import { RULES } from '#core/index';
import { isAbsolute } from '#core/text/paths';
import type { Location } from '#core/text/span';
import { firstSentence } from '#core/text/wording';
import { version } from '../../../../package.json';
import { jsonDocument } from '../terminal';
import type { Report, Reporter } from './report';

const LEVELS = { error: 'error', warning: 'warning', info: 'note', hint: 'note' } as const;

export const sarif: Reporter = (report) => {
  const rules = RULES.map(({ code, severity, explanation }) => ({
    id: code,
    shortDescription: { text: firstSentence(explanation) },
    help: { text: explanation, markdown: explanation },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  const results = report.map((file, { span, severity, code, message, related }): Result | undefined => {
    if (severity === 'hint') return undefined;
    return {
      ruleId: code,
      level: LEVELS[severity],
      message: toMessage(message),
      locations: [toLocation(report, { file, span })],
      relatedLocations: related?.map((each, id) => ({
        id,
        ...toLocation(report, each),
        message: toMessage(each.message),
      })),
    };
  });
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'claude-config', version, rules } }, columnKind: 'utf16CodeUnits', results }],
  };
  return jsonDocument(log);
};

/** In SARIF's plain text, brackets make links and braces make placeholders. */
const toMessage = (text: string) => ({ text: text.replaceAll(/[[\]]/g, '\\$&').replaceAll(/[{}]/g, '$&$&') });

function toLocation(report: Report, { file, span }: Location): SarifLocation {
  const name = report.nameOf(file);
  const uri = isAbsolute(name) ? pathToFileURL(name).href : name.split('/').map(encodeURIComponent).join('/');
  const { start, end } = report.linesOf(file).rangeOf(span);
  const region = {
    startLine: start.line + 1,
    startColumn: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
  };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}
