import { DiagnosticSeverity, DiagnosticTag, type Diagnostic as LspDiagnostic } from './library';
import { check, overriddenValues, type Diagnostic } from '#core/index';
import { changedNotification } from '#protocol';
import type { Session } from './session';
import { inSlices } from './slices';

const DEBOUNCE_MS = 120;

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

const TAGS = { unnecessary: DiagnosticTag.Unnecessary, deprecated: DiagnosticTag.Deprecated };

export function toLspDiagnostic(session: Session, file: string, diagnostic: Diagnostic): LspDiagnostic {
  const { span, severity, code, message, tag, related } = diagnostic;
  return {
    source: 'claude-config',
    range: session.rangeOf(file, span),
    severity: SEVERITIES[severity],
    code,
    message,
    tags: tag && [TAGS[tag]],
    relatedInformation: related?.map((each) => ({ location: session.locationOf(each), message: each.message })),
  };
}

/** After any change, checks the open files, then the closed ones, since one file's findings can depend on another. */
export function publishDiagnostics(session: Session, projectFiles: ReadonlySet<string>): void {
  const { connection, workspace, openFiles } = session;
  /** What the editor shows for each file that has findings. */
  const shown = new Map<string, string>();
  /** An editor waits for an answer to each edit, even one that changes nothing. */
  const awaited = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let changes = 0;

  function publish(file: string): void {
    const isWanted = openFiles.has(file) || projectFiles.has(file);
    const found = (isWanted && check(workspace, file)) || [];
    const dimmed = openFiles.has(file) ? overriddenValues(workspace, file) : [];
    const diagnostics = [...found, ...dimmed].map((each) => toLspDiagnostic(session, file, each));
    const summary = diagnostics.length > 0 ? JSON.stringify(diagnostics) : undefined;
    if (!awaited.delete(file) && shown.get(file) === summary) return;
    if (summary) shown.set(file, summary);
    else shown.delete(file);
    void connection.sendDiagnostics({ uri: session.uriOf(file), diagnostics });
  }

  async function publishAll(): Promise<void> {
    timer = undefined;
    const changesAtStart = changes;
    for (const file of openFiles.keys()) publish(file);
    void connection.sendNotification(changedNotification);
    const closed = [...new Set([...shown.keys(), ...projectFiles])].filter((file) => !openFiles.has(file));
    await inSlices(closed, publish, () => changes === changesAtStart);
  }

  session.onChange((change, path) => {
    changes++;
    if (change === 'opened' || change === 'edited') awaited.add(path);
    if (change === 'opened') publish(path);
    // Typing postpones the check; a busy disk must not.
    if (change === 'edited') timer?.refresh();
    timer ??= setTimeout(publishAll, DEBOUNCE_MS);
  });
}
