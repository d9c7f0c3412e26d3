import { chmodSync, statSync } from 'node:fs';
import { CodeActionKind, type CodeAction } from './library';
import { check, fixAll, fixesOf, type Diagnostic, type Fix } from '#core/index';
import { editBetween } from '#core/text/span';
import { toLspDiagnostic } from './diagnostics';
import type { Feature, Session } from './session';
import { toPath } from './uris';
import { toWorkspaceEdit } from './workspace-edits';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.claudeConfig`;
/** LSP has no edit for a file's mode. */
const MAKE_EXECUTABLE = 'claudeConfig.makeExecutable';

export const codeActions: Feature = (session) => {
  const { connection, workspace } = session;

  connection.onCodeAction(({ textDocument, range, context: { only } }) => {
    const file = toPath(textDocument.uri);
    if (file === undefined) return [];
    const isWanted = (kind: string) => only?.some((each) => `${kind}.`.startsWith(`${each}.`));
    if (isWanted(FIX_ALL)) return fixAllAction(session, file, FIX_ALL);
    if (isWanted(CodeActionKind.QuickFix) === false) return [];

    const lines = workspace.lines(file);
    const [start, end] = [lines.offsetAt(range.start), lines.offsetAt(range.end)];
    const here = check(workspace, file)?.filter(({ span }) => span.start <= end && start <= span.end) ?? [];
    const actions = here.flatMap((diagnostic) =>
      fixesOf(diagnostic).flatMap((fix) => quickFix(session, file, diagnostic, fix)),
    );
    return actions.length > 0 ? [...actions, ...fixAllAction(session, file, CodeActionKind.QuickFix)] : [];
  });

  session.commands.set(MAKE_EXECUTABLE, (script) => {
    const { mode } = statSync(String(script));
    // Whoever may read it may run it.
    chmodSync(String(script), mode | ((mode & 0o444) >> 2));
    session.watcher.report(String(script));
  });

  return { codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] } };
};

function quickFix(
  session: Session,
  file: string,
  diagnostic: Diagnostic,
  { title, edits = [], changes = [] }: Fix,
): CodeAction[] {
  const action = { title, kind: CodeActionKind.QuickFix, diagnostics: [toLspDiagnostic(session, file, diagnostic)] };
  const script = changes.find((change) => change.kind === 'make-executable')?.file;
  const command = script === undefined ? undefined : { title, command: MAKE_EXECUTABLE, arguments: [script] };
  const edit = toWorkspaceEdit(
    session,
    new Map([[file, edits]]),
    changes.filter(({ kind }) => kind !== 'make-executable'),
  );
  return edit ? [{ ...action, edit, command }] : [];
}

function fixAllAction(session: Session, file: string, kind: string): CodeAction[] {
  const fixed = fixAll(session.workspace, [file]).get(file);
  if (fixed === undefined) return [];
  const edit = toWorkspaceEdit(session, new Map([[file, [editBetween(session.workspace.lines(file).text, fixed)]]]));
  return [{ title: 'Fix all that is safe to fix', kind, edit }];
}
