import { RULES } from '#core/rules/index';
import type { ExampleFiles, Rule } from '#core/rules/rule';
import { firstSentence } from '#core/text/wording';
import { page, table } from './markdown';

export function rulePages(): Map<string, string> {
  const rules = RULES.toSorted((a, b) => (a.code < b.code ? -1 : 1));
  const rows = rules.map(({ code, severity, explanation }) => [
    `[${code}](${code}.md)`,
    severity,
    firstSentence(explanation),
  ]);
  const index = page(
    'Rules',
    "The severity is that of most of a rule's findings. [Checking](../checking.md) says what each severity means, and how to change it.",
    table(['Code', 'Severity', 'Finds'], rows),
  );
  return new Map([['README.md', index], ...rules.map((rule) => [`${rule.code}.md`, rulePage(rule)] as const)]);
}

const rulePage = ({ code, severity, explanation, wrong, right }: Rule) =>
  page(code, `Severity: ${severity}.`, explanation, '## Wrong', ...listings(wrong), '## Right', ...listings(right));

const LANGUAGES: Readonly<Record<string, string>> = { md: 'markdown', json: 'json', yaml: 'yaml', sh: 'sh' };

const listings = (files: ExampleFiles) =>
  Object.entries(files).map(([path, content]) => {
    const text =
      typeof content === 'string' ? content.replaceAll('\0', '␀').replace(/\n$/, '') : JSON.stringify(content, null, 2);
    const fence = text.includes('```') ? '````' : '```';
    return `\`${path}\`\n\n${fence}${LANGUAGES[path.split('.').at(-1) ?? ''] ?? 'text'}\n${text}\n${fence}`;
  });
