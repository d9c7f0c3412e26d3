import type { ConfigDocument } from '../../../documents/document';
import { lineage } from '../../../shape/site';
import { FENCE } from '../../../syntax/frontmatter';
import { BREAKS_PLAIN_YAML } from '../../../syntax/strings';
import { readYaml } from '../../../syntax/yaml';
import { lineAround, lineBreakOf } from '../../../text/lines';
import { slice } from '../../../text/span';
import type { Draft, DraftEntry } from '../draft';
import { CURSOR, stop, withoutStops } from '../marks';
import { slotAfter, type Insertion, type Slot } from '../slot';
import type { Format, Writer } from './format';
import { jsonValue } from './json';

export const yaml: Format = { slotAt, writerFor };

const CLOSERS = ['', '"', "'", ']', '"]', "']", '}', '}]'];
const LONE_WORD = new RegExp(String.raw`^\s*(?:- +)*[\w-]*${CURSOR}[\w-]*\s*$`);

function slotAt(document: ConfigDocument, offset: number): Slot | undefined {
  const { text } = document;
  const line = lineAround(text, offset);
  const typed = text.slice(line.start, offset) + CURSOR + text.slice(offset, line.end);
  const end = Math.max(offset, line.start + slice(text, line).trimEnd().length);
  const fence: Insertion = [line.end, document.frontmatter || !document.hasBody ? '' : `\n${FENCE}`];
  const read = (ending: string) => {
    const slot = slotAfter(document, [[offset, CURSOR], [end, ending], fence]);
    // Nothing belongs at a place where a word breaks a sound file.
    return slot && (slot.patched.isIntact || !document.isIntact) ? slot : undefined;
  };
  const closer = /["'[{]/.test(typed) ? CLOSERS.find((each) => !readYaml(typed + each).error) : '';
  const slot = read(closer ?? '');
  if (slot?.role === 'value') return slot;
  const key = LONE_WORD.test(typed) ? read(':') : slot;
  if (!key || /[\s:]/.test(key.text)) return undefined;
  // A new key must not adopt the lines below it.
  return key === slot || key.site.node.kind === 'null' ? key : undefined;
}

function writerFor(slot: Slot, text: string): Writer {
  const { token, style, site, patched } = slot;
  const inFlow = lineage(site).some(
    ({ node }) => node.kind !== 'string' && /[[{]/.test(patched.text.charAt(node.span.start)),
  );
  const lead = text.slice(lineAround(text, token.start).start, token.start);
  const startsBlock = !inFlow && style === 'plain' && /^\s*(?:- +)*$/.test(lead);
  const newLine = lineBreakOf(text) + lead.replaceAll('-', ' ');
  const written = slice(text, token);
  const isClosed = style === 'block' || (written.length > 1 && written.endsWith(written.charAt(0)));
  return {
    holds: (value) => (style === 'plain' ? isPlain(value, inFlow) : isClosed),
    string: (value) => (slot.isQuoted ? JSON.stringify(value) : scalar(value, inFlow)),
    value(draft) {
      if (inFlow) return jsonValue(draft);
      return startsBlock || !isBlock(draft) ? blockValue(draft, newLine) : undefined;
    },
    entries: (entries) =>
      inFlow
        ? entries.map(([key, value]) => `${scalar(key, true)}: ${jsonValue(value)}`).join(', ')
        : blockEntries(entries, newLine),
    isRename: slot.role === 'key' && /^[ \t]*:/.test(text.slice(token.end)),
    takesKeys: startsBlock,
    suffix: '',
    otherEdits: [],
  };
}

const MEANS_NO_TEXT = /^[-?](?:\s|$)|\s$|^(?:true|false|null|~|[-+.]?\d[\w.+-]*)$/i;

function isPlain(value: string, inFlow: boolean): boolean {
  const text = withoutStops(value);
  return !BREAKS_PLAIN_YAML.test(text) && !MEANS_NO_TEXT.test(text) && !(inFlow && /[,[\]{}]/.test(text));
}

const scalar = (value: string, inFlow = false) => (isPlain(value, inFlow) ? value : JSON.stringify(value));

const isBlock = ({ kind }: Draft) => kind === 'list' || kind === 'mapping';

const STEP = '  ';

/** `newLine` leads to the column at which the value starts. */
function blockValue(draft: Draft, newLine: string): string {
  switch (draft.kind) {
    case 'scalar':
      return typeof draft.value === 'string' ? scalar(draft.value) : String(draft.value);
    case 'blank':
      return draft.value === undefined ? stop() : jsonValue(draft);
    case 'list':
      return `- ${blockValue(draft.item, newLine + STEP)}`;
    case 'mapping':
      return blockEntries(draft.entries, newLine) || stop();
  }
}

const blockEntries = (entries: readonly DraftEntry[], newLine: string): string =>
  entries
    .map(
      ([key, value]) => `${scalar(key)}:${isBlock(value) ? newLine + STEP : ' '}${blockValue(value, newLine + STEP)}`,
    )
    .join(newLine);
