import { SymbolKind, type DocumentSymbol } from './library';
import { outline as outlineOf, type OutlineItem } from '#core/index';
import type { Feature } from './session';
import { toPath } from './uris';

const SYMBOL_KINDS: Readonly<Record<OutlineItem['kind'], SymbolKind>> = {
  object: SymbolKind.Module,
  array: SymbolKind.Array,
  string: SymbolKind.String,
  number: SymbolKind.Number,
  boolean: SymbolKind.Boolean,
  null: SymbolKind.Null,
  heading: SymbolKind.Namespace,
};

const flattened = (symbols: readonly DocumentSymbol[]): DocumentSymbol[] =>
  symbols.flatMap((symbol) => [symbol, ...flattened(symbol.children ?? [])]);

export const outline: Feature = (session) => {
  function symbolsOf(uri: string): DocumentSymbol[] | undefined {
    const file = toPath(uri);
    if (file === undefined) return undefined;
    const toSymbol = ({ name, kind, span, nameSpan, children }: OutlineItem): DocumentSymbol => ({
      name,
      kind: SYMBOL_KINDS[kind],
      range: session.rangeOf(file, span),
      selectionRange: session.rangeOf(file, nameSpan),
      children: children.map(toSymbol),
    });
    return outlineOf(session.workspace, file)?.map(toSymbol);
  }

  session.connection.onDocumentSymbol(({ textDocument }) => symbolsOf(textDocument.uri));

  // Without an answer the editor folds by indentation, which suits JSON but not the sections of Markdown.
  session.connection.onFoldingRanges(({ textDocument: { uri } }) => {
    const symbols = uri.endsWith('.md') ? symbolsOf(uri) : undefined;
    const ranges =
      symbols && flattened(symbols).map(({ range }) => ({ startLine: range.start.line, endLine: range.end.line }));
    return ranges?.filter(({ startLine, endLine }) => endLine > startLine);
  });

  return { documentSymbolProvider: true, foldingRangeProvider: true };
};
