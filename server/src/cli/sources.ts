import { COMMAND_LINE, type Answer, type Origin, type Workspace } from '#core/index';
import { shorten } from '#core/text/paths';
import { maskSecrets } from '#core/text/secrets';

/** An origin as reports give it. */
export interface Source {
  readonly scope: Origin['scope'];
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
}

export const lineOf = (workspace: Workspace, { file, span }: Omit<Origin, 'scope'>): number =>
  file === COMMAND_LINE ? 1 : workspace.lines(file).positionAt(span.start).line + 1;

export const sourceOf = (workspace: Workspace, origin: Origin): Source => ({
  scope: origin.scope,
  file: origin.file,
  line: lineOf(workspace, origin),
});

export const ruleSource = (workspace: Workspace, rule: Answer['rule']) =>
  rule && { behavior: rule.behavior, rule: maskSecrets(rule.rule), ...sourceOf(workspace, rule) };

/** `.claude/settings.json:4`, which a terminal makes a link. */
export const citation = ({ startFolder, host }: Workspace, { file, line }: Omit<Source, 'scope'>): string =>
  file === COMMAND_LINE ? file : `${shorten(file, startFolder, host.places.home)}:${line}`;
