import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extensions, type TextDocument } from 'vscode';
import { createOnigScanner, createOnigString, loadWASM } from 'vscode-oniguruma';
import { INITIAL, parseRawGrammar, Registry } from 'vscode-textmate';

interface Grammar {
  scopeName: string;
  path: string;
  language?: string;
  injectTo?: string[];
}

// The running editor's grammars, so that its Markdown, YAML and JSON and the manifest's wiring are under test too.
const grammars: Grammar[] = extensions.all.flatMap(({ packageJSON, extensionPath }) =>
  (packageJSON.contributes?.grammars ?? []).map((grammar: Grammar) => ({
    ...grammar,
    path: join(extensionPath, grammar.path),
  })),
);

const registry = new Registry({
  onigLib: loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm'))).then(() => ({
    createOnigScanner,
    createOnigString,
  })),
  async loadGrammar(scope) {
    const grammar = grammars.find(({ scopeName }) => scopeName === scope);
    return grammar && parseRawGrammar(readFileSync(grammar.path, 'utf8'), grammar.path);
  },
  // As in the editor, an injection into a scope reaches its sub-scopes.
  getInjections: (scope) =>
    grammars
      .filter(({ injectTo }) => injectTo?.some((target) => `${scope}.`.startsWith(`${target}.`)))
      .map(({ scopeName }) => scopeName),
});

export async function tokenize(document: TextDocument): Promise<{ text: string; scopes: string[] }[]> {
  const scope = grammars.find(({ language }) => language === document.languageId)?.scopeName;
  const grammar = scope && (await registry.loadGrammar(scope));
  assert.ok(grammar, `${document.languageId} has no grammar`);
  let state = INITIAL;
  return document
    .getText()
    .split('\n')
    .flatMap((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      return tokens.map(({ startIndex, endIndex, scopes }) => ({ text: line.slice(startIndex, endIndex), scopes }));
    });
}
