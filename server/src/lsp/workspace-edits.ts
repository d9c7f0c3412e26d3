import type { TextDocumentEdit, WorkspaceEdit } from './library';
import type { FileChange } from '#core/index';
import type { TextEdit } from '#core/text/span';
import type { Session } from './session';

/** One undoable step. Undefined when it needs a file made or moved and the editor cannot do that. */
export function toWorkspaceEdit(
  session: Session,
  edits: ReadonlyMap<string, readonly TextEdit[]>,
  fileChanges: readonly FileChange[] = [],
): WorkspaceEdit | undefined {
  const byUri = [...edits].map(
    ([file, each]) => [session.uriOf(file), each.map((edit) => session.editOf(file, edit))] as const,
  );
  if (fileChanges.length === 0) return { changes: Object.fromEntries(byUri) };
  if (!session.client.workspace?.workspaceEdit?.resourceOperations?.length) return undefined;
  const documentChanges = [
    ...byUri.flatMap(([uri, each]) => (each.length > 0 ? [documentEdit(uri, each)] : [])),
    ...fileChanges.flatMap((change) => operationsFor(session, change)),
  ];
  return { documentChanges };
}

const documentEdit = (uri: string, edits: TextDocumentEdit['edits']): TextDocumentEdit => ({
  textDocument: { uri, version: null },
  edits,
});

const TOP = { line: 0, character: 0 };

function operationsFor(session: Session, change: FileChange): NonNullable<WorkspaceEdit['documentChanges']> {
  if (change.kind === 'move')
    return [{ kind: 'rename', oldUri: session.uriOf(change.from), newUri: session.uriOf(change.to) }];
  if (change.kind !== 'create') return [];
  const uri = session.uriOf(change.file);
  return [{ kind: 'create', uri }, documentEdit(uri, [{ range: { start: TOP, end: TOP }, newText: change.text }])];
}
