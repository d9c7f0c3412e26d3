import colors from 'picocolors';
import { hookAction, shortPath, type Configuration } from '#core/index';
import { counted } from '#core/text/wording';
import type { Explanation } from './explain-report';
import { citation, type Source } from './sources';
import { printable } from './terminal';

const PAINTS = { allow: colors.green, ask: colors.yellow, deny: colors.red };

/** The answer and its reason; then its steps, where there are several, and the hooks. */
export function explainPretty({ workspace }: Configuration, explanation: Explanation): string {
  const { call, decision, certain, mode, reason, rule, steps, hooks } = explanation;
  const from = (source: Source | undefined) =>
    source ? `  ${colors.dim(printable(citation(workspace, source)))}` : '';
  const stepLines = steps.map((step) => {
    const label = PAINTS[step.decision](`${step.decision}${step.certain ? '' : '?'}`.padEnd(6));
    return `    ${label} ${printable(step.reason)}${from(step.rule)}`;
  });
  const hookLines = hooks.map((hook) => `    ${hook.event}: ${printable(hookAction(hook.handler))}${from(hook)}`);
  return [
    colors.bold(printable(call.replaceAll(/\r?\n/g, '⏎'))),
    `  ${colors.bold(PAINTS[decision](decision))} in ${mode} mode${certain ? '' : ', but not certain'}`,
    `  ${printable(reason)}${from(rule)}`,
    ...(steps.length > 1 ? ['  Steps:', ...stepLines] : []),
    ...(hooks.length > 0 ? ['  Hooks that would fire:', ...hookLines] : []),
    '',
  ].join('\n');
}

/** What would make the answers differ from the ones that the user expects. */
export function caveats(configuration: Configuration): string {
  const { permissions, settings } = configuration;
  const waiting = permissions.rules.filter(({ status }) => status === 'untrusted').length;
  const notes = [
    ...settings.files.flatMap(({ file, dropped }) =>
      dropped ? `Claude Code ignores ${shortPath(configuration, file)}: ${dropped.cause}.` : [],
    ),
    ...(waiting > 0
      ? [`Until you trust this folder in Claude Code, it leaves out ${counted(waiting, 'allow rule')}.`]
      : []),
    ...(permissions.modes.some(({ status }) => status === 'active')
      ? []
      : ['No file sets a mode. If yours starts in auto mode, as many plans do, add --permission-mode auto.']),
  ];
  return notes.map((note) => `${colors.dim(printable(note))}\n`).join('');
}
