import { format } from 'jsonc-parser';
import { languages, Range, TextEdit, type Disposable } from 'vscode';
import type { LanguageId } from '#protocol';

/** VS Code's JSON formatter serves only its own languages. This is the library behind it. */
export function formatJson(): Disposable {
  return languages.registerDocumentFormattingEditProvider('claude-json' satisfies LanguageId, {
    provideDocumentFormattingEdits: (document, { insertSpaces, tabSize }) =>
      format(document.getText(), undefined, { insertSpaces, tabSize, insertFinalNewline: true }).map(
        ({ offset, length, content }) =>
          TextEdit.replace(new Range(document.positionAt(offset), document.positionAt(offset + length)), content),
      ),
  });
}
