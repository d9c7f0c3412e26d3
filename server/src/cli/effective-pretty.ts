import colors from 'picocolors';
import { COMMAND_LINE, estimatedTokens, hookAction, toolsOf } from '#core/index';
import { shorten } from '#core/text/paths';
import { listed } from '#core/text/wording';
import type { EffectiveReport } from './effective-report';
import { printable, widthOf } from './terminal';

type Row = EffectiveReport['settingsFiles'][number];

const MAX_LABEL = 72;
/** Their values have sections of their own. */
const SHOWN_ELSEWHERE =
  /^(?:hooks|enabledPlugins|permissions\.(?:allow|ask|deny|defaultMode|additionalDirectories))(?:\.|$)/;

/** One section for each kind of thing that exists. What is in effect comes first; the rest is dimmed, with the reason. */
export function effectivePretty(report: EffectiveReport): string {
  const nameOf = (file: string) => shorten(file, report.cwd, report.home);
  const placeOf = ({ file, line }: Row) => (file === COMMAND_LINE ? '' : `${nameOf(file)}:${line}`);
  const section = <Each extends Row>(
    title: string,
    rows: readonly Each[],
    label: (row: Each) => string,
    place: (row: Each) => string = placeOf,
  ) =>
    table(
      title,
      rows.map((row) => ({ ...row, label: label(row), place: place(row) })),
    );
  const values = report.settingValues.filter(({ path }) => !SHOWN_ELSEWHERE.test(path.join('.')));
  const rules = ['deny', 'ask', 'allow'].flatMap((behavior) =>
    report.permissions.filter((row) => row.behavior === behavior),
  );
  const permissions = [
    ...report.permissionModes.map((row) => ({ ...row, label: `mode   ${row.mode}` })),
    ...rules.map((row) => ({ ...row, label: `${row.behavior.padEnd(6)} ${row.rule}` })),
    ...report.additionalDirectories.map((row) => ({ ...row, label: `folder ${nameOf(row.path)}` })),
  ];
  const sections = [
    section(
      'Settings files',
      report.settingsFiles,
      ({ file }) => nameOf(file),
      () => '',
    ),
    section('Settings', values, ({ path, value }) => `${path.join('.')}: ${JSON.stringify(value)}`),
    section('Permissions', permissions, ({ label }) => label),
    section(
      'Hooks',
      report.hooks,
      ({ event, matcher, handler }) => `${event}${matcher && ` (${matcher})`}: ${hookAction(handler)}`,
    ),
    section(withEstimate('Skills', report.skills), report.skills, ({ name }) => `/${name}`),
    section('Agents', report.agents, ({ name, tools }) => `${name}: ${toolsOf(tools)}`),
    section('Output styles', report.outputStyles, ({ name }) => name),
    section(
      'MCP servers',
      report.mcpServers,
      (row) => `${row.name}: ${'url' in row ? row.url : row.command.join(' ')}`,
    ),
    section('Plugins', report.plugins, ({ id }) => id),
    section(
      withEstimate('Memory', report.memory),
      report.memory,
      ({ file }) => nameOf(file),
      ({ importer }) => (importer ? `imported at ${nameOf(importer.file)}:${importer.line}` : ''),
    ),
  ].filter(Boolean);
  const trust = report.trusted ? 'trusted' : 'not trusted yet';
  return `${[
    `${colors.bold(`Claude Code in ${printable(nameOf(report.cwd))}`)} (${trust}, ${report.permissionMode} mode)`,
    ...(sections.length > 0 ? sections : ['Nothing is configured.']),
    colors.dim(`Policy may also come from ${listed(report.unreadPolicy, 'or')}, which this view cannot read.`),
  ].join('\n\n')}\n`;
}

function table(title: string, rows: readonly (Row & { label: string; place: string })[]): string {
  if (rows.length === 0) return '';
  const cells = rows.map((row) => ({ ...row, label: clipped(row.label) }));
  const width = cells.reduce((widest, { label }) => Math.max(widest, widthOf(label)), 0);
  const lines = cells
    .toSorted((a, b) => Number(b.status === 'active') - Number(a.status === 'active'))
    .map(({ label, scope, place, status, reason }) => {
      const padded = label + ' '.repeat(width - widthOf(label));
      const origin = `${scope.padEnd(7)}  ${printable(place)}`.trimEnd();
      const line = status === 'active' ? `  ${padded}  ${colors.dim(origin)}` : colors.dim(`- ${padded}  ${origin}`);
      const paint = status === 'invalid' ? colors.red : colors.dim;
      return reason ? `${line}\n    ${paint(printable(reason))}` : line;
    });
  return [colors.bold(title), ...lines].join('\n');
}

function clipped(text: string): string {
  const characters = [...printable(text.replaceAll(/[\r\n\t]+/g, ' '))];
  return characters.length > MAX_LABEL ? `${characters.slice(0, MAX_LABEL - 1).join('')}…` : characters.join('');
}

function withEstimate(title: string, rows: readonly { characters: number }[]): string {
  const total = rows.reduce((sum, { characters }) => sum + characters, 0);
  return total > 0 ? `${title} (an estimated ${estimatedTokens(total)} tokens in every conversation)` : title;
}
