import { LSPErrorCodes, ResponseError, SymbolKind } from './library';
import { definition, links, references, renamableAt, rename, workspaceSymbols } from '#core/index';
import type { Feature } from './session';
import { toPath } from './uris';
import { toWorkspaceEdit } from './workspace-edits';

const SYMBOL_KINDS = {
  skill: SymbolKind.Function,
  agent: SymbolKind.Class,
  'output-style': SymbolKind.Constant,
  'mcp-server': SymbolKind.Module,
};

const refused = (message: string) => new ResponseError<void>(LSPErrorCodes.RequestFailed, message);

export const navigation: Feature = (session, project) => {
  const { connection, workspace } = session;

  connection.onDefinition((params) => {
    const cursor = session.cursor(params);
    const found = cursor && definition(workspace, cursor.file, cursor.offset);
    if (!found) return null;
    const { uri, range } = session.locationOf(found);
    if (!session.client.textDocument?.definition?.linkSupport) return { uri, range };
    return [
      {
        targetUri: uri,
        targetRange: range,
        targetSelectionRange: range,
        originSelectionRange: session.rangeOf(cursor.file, found.origin),
      },
    ];
  });

  connection.onDocumentLinks(({ textDocument }) => {
    const file = toPath(textDocument.uri);
    if (file === undefined) return [];
    return links(workspace, file).map(({ span, target }) => ({
      range: session.rangeOf(file, span),
      target: session.uriOf(target),
    }));
  });

  connection.onReferences(async (params) => {
    const files = await project.scanned();
    const cursor = session.cursor(params);
    const found = cursor && references(workspace, cursor.file, cursor.offset, files);
    return (
      found &&
      [...(params.context.includeDeclaration ? [found.definition] : []), ...found.uses].map((each) =>
        session.locationOf(each),
      )
    );
  });

  connection.onPrepareRename((params) => {
    const cursor = session.cursor(params);
    if (!cursor) return null;
    const target = renamableAt(workspace, cursor.file, cursor.offset);
    return 'refusal' in target
      ? refused(target.refusal)
      : { range: session.rangeOf(cursor.file, target.span), placeholder: target.name };
  });

  connection.onRenameRequest(async (params) => {
    const files = await project.scanned();
    const cursor = session.cursor(params);
    if (!cursor) return null;
    const result = rename(workspace, cursor.file, cursor.offset, params.newName.trim(), files);
    if ('refusal' in result) return refused(result.refusal);
    return (
      toWorkspaceEdit(session, result.edits, result.changes) ??
      refused('This needs a file renamed, which this editor cannot do.')
    );
  });

  connection.onWorkspaceSymbol(async ({ query }) =>
    workspaceSymbols(workspace, query, await project.scanned()).map(({ name, kind, scope, ...location }) => ({
      name,
      kind: SYMBOL_KINDS[kind],
      containerName: `${scope} ${kind}`,
      location: session.locationOf(location),
    })),
  );

  return {
    definitionProvider: true,
    documentLinkProvider: {},
    referencesProvider: true,
    renameProvider: { prepareProvider: true },
    workspaceSymbolProvider: true,
  };
};
