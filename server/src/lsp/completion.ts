import {
  CompletionItemKind,
  CompletionItemTag,
  CompletionTriggerKind,
  InsertTextFormat,
  InsertTextMode,
  MarkupKind,
  type Command,
  type CompletionItem,
  type Range,
} from './library';
import { complete, type Completion } from '#core/index';
import { indentationAt } from '#core/text/lines';
import { perObject } from '#core/text/memo';
import type { Span, TextEdit } from '#core/text/span';
import type { McpJob } from '#protocol';
import type { Feature, Session } from './session';
import { toUri } from './uris';

const KINDS: Readonly<Record<Completion['kind'], CompletionItemKind>> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  template: CompletionItemKind.Struct,
  event: CompletionItemKind.Event,
  tool: CompletionItemKind.Function,
  name: CompletionItemKind.Reference,
  variable: CompletionItemKind.Variable,
  file: CompletionItemKind.File,
  folder: CompletionItemKind.Folder,
};

const triggerCharacters = [...'"( /|${@'];

export const completion: Feature = (session) => {
  // A client asks for the help of an item while its list is still the latest.
  let offered: readonly Completion[] = [];
  const { discoverCommand } = session.clientFeatures;

  session.connection.onCompletion((params) => {
    const cursor = session.cursor(params);
    if (!cursor) return null;
    const unasked = params.context?.triggerKind === CompletionTriggerKind.TriggerCharacter;
    offered = complete(session.workspace, cursor.file, cursor.offset, unasked).filter(
      ({ discovery }) => !discovery || discoverCommand,
    );
    // Nearly all items replace the same text.
    const rangeOf = perObject((span: Span) => session.rangeOf(cursor.file, span));
    const items = offered.map((each, index) => toItem(session, cursor.file, each, index, rangeOf));
    return offered[0]?.isShortlisted ? { items, isIncomplete: true } : items;
  });

  session.connection.onCompletionResolve((item) => {
    const known = offered[Number(item.data)];
    const value = known?.label === item.label ? known.help?.() : undefined;
    return value ? { ...item, documentation: { kind: MarkupKind.Markdown, value } } : item;
  });
  return { completionProvider: { triggerCharacters, resolveProvider: true } };
};

function toItem(
  session: Session,
  file: string,
  offer: Completion,
  index: number,
  rangeOf: (span: Span) => Range,
): CompletionItem {
  const support = session.client.textDocument?.completion?.completionItem ?? {};
  const { suggestCommand } = session.clientFeatures;
  const toEdit = ({ span, text }: TextEdit) => ({ range: rangeOf(span), newText: text });
  const keepsIndentation = support.insertTextModeSupport?.valueSet.includes(InsertTextMode.asIs);
  let snippet = support.snippetSupport ? offer.snippet : undefined;
  if (snippet?.includes('\n') && !keepsIndentation) {
    // Such a client indents each line of a snippet like the first.
    snippet = snippet.replaceAll(`\n${indentationAt(session.workspace.lines(file).text, offer.span.start)}`, '\n');
  }
  const reopens = offer.reopens && (snippet !== undefined || offer.snippet === undefined);
  return {
    label: offer.label,
    kind: KINDS[offer.kind],
    labelDetails: support.labelDetailsSupport && offer.detail ? { description: offer.detail } : undefined,
    detail: support.labelDetailsSupport ? undefined : offer.detail,
    tags: offer.deprecated ? [CompletionItemTag.Deprecated] : undefined,
    sortText: String(index).padStart(5, '0'),
    filterText: offer.filterText,
    textEdit: toEdit({ span: offer.span, text: snippet ?? offer.text }),
    insertTextFormat: snippet === undefined ? undefined : InsertTextFormat.Snippet,
    insertTextMode: keepsIndentation ? InsertTextMode.asIs : undefined,
    additionalTextEdits: offer.otherEdits.length > 0 ? offer.otherEdits.map(toEdit) : undefined,
    command:
      reopens && suggestCommand ? { title: 'Suggest', command: suggestCommand } : discoveryCommand(session, offer),
    data: index,
  };
}

function discoveryCommand({ clientFeatures }: Session, { discovery }: Completion): Command | undefined {
  const command = clientFeatures.discoverCommand;
  if (!discovery || !command) return undefined;
  const job: McpJob = { kind: 'mcp', directory: toUri(discovery.cwd), server: discovery.server };
  return { title: 'Discover MCP Tools', command, arguments: [{ job, thenSuggest: true }] };
}
