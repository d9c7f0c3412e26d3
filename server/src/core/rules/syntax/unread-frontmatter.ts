import type { ConfigDocument } from '../../documents/document';
import { FENCE, frontmatterStart } from '../../syntax/frontmatter';
import type { SyntaxFault } from '../../syntax/tree';
import { afterBom, lineAround, lineBreakOf } from '../../text/lines';
import { allMatches } from '../../text/search';
import { span, type Span } from '../../text/span';
import { costOfUnreadData } from '../costs';
import { markdown, SKILL, skill } from '../examples';
import type { Rule } from '../rule';

export const unreadFrontmatter: Rule = {
  code: 'unread-frontmatter',
  severity: 'error',
  explanation:
    'The file has frontmatter that Claude Code takes for ordinary text. It must open with `---` on the very first line, and close with `---`; a blank line or a comment before it, or `...` after it, loses every field.',
  wrong: { [SKILL]: `\n${markdown(['description: Drafts release notes.'], 'Draft the release notes.')}` },
  right: skill('description: Drafts release notes.'),
  kinds: ['skill', 'command', 'agent', 'rule', 'output-style'],
  *check(document) {
    const fault = whyUnread(document);
    if (!fault) return;
    yield { span: fault.span, message: `${costOfUnreadData(document)}: ${fault.cause}.`, fixes: () => [fault.repair] };
  },
};

/** How far into the file frontmatter that is out of place is looked for. */
const REACH = 2000;

export function whyUnread(document: ConfigDocument): SyntaxFault | undefined {
  const { text, frontmatter, syntax, root } = document;
  if (frontmatter) {
    const isText = syntax.root && syntax.root.kind !== 'object' && syntax.root.kind !== 'null';
    return isText
      ? { span: syntax.root.span, cause: 'it must be `key: value` lines, with a space after each colon' }
      : undefined;
  }
  if (/^\+{3}\r?\n[\w-]+ *=/.test(text)) {
    return { span: lineAround(text, 0), cause: 'it must be YAML between `---` lines, not TOML' };
  }
  if (/^\uFEFF?---\r(?!\n)/.test(text)) {
    return { span: lineAround(text, 0), cause: 'its lines end in a lone CR; save it with LF or CRLF' };
  }
  const keys = root.shape?.kind === 'object' ? root.shape.keys : [];
  const field = allMatches(text.slice(0, REACH), /^\uFEFF?[ \t]*([\w-]+):\s/gm).find(({ 1: key = '' }) =>
    keys.includes(key),
  );
  if (!field) return undefined;
  const top = afterBom(text);
  const lineBreak = lineBreakOf(text);
  const opened = frontmatterStart(text);
  if (opened !== undefined) return unclosed(text, span(top, lineAround(text, field.index).end), opened);

  const before = text.slice(top, Math.max(top, field.index));
  const fence = /^[ \t]*[-–—]{2,}.*$/m.exec(before);
  const onlyFields = (lines: string) => /^(?:[\w-]+:.*\r?\n|\s*\n)*$/.test(lines);
  if (!fence) {
    const isClosed = onlyFields(before) && /^---/m.test(text.slice(field.index, field.index + REACH));
    const repair = { title: 'Add the opening `---`', edits: [{ span: span(top), text: FENCE + lineBreak }] };
    return isClosed ? { span: lineAround(text, top), cause: 'its opening `---` is missing', repair } : undefined;
  }
  const lead = before.slice(0, fence.index);
  // Further down, such lines are more likely an example of frontmatter than this file's own.
  if (!onlyFields(before.slice(fence.index + fence[0].length)) || !isPreamble(lead)) return undefined;
  const at = span(top, top + fence.index + fence[0].trimEnd().length);
  const cause =
    lead === ''
      ? 'its first line must be exactly `---`'
      : 'nothing may come before its opening `---`, not even a blank line';
  const repair =
    lead.trim() === '' ? { title: 'Start the file with `---`', edits: [{ span: at, text: FENCE }] } : undefined;
  return { span: at, cause, repair };
}

/** A title, a comment or the opening of a code block around the whole file. */
function isPreamble(text: string): boolean {
  const lines = text
    .replaceAll(/<!--.*?-->/gs, '')
    .split('\n')
    .filter((line) => line.trim() !== '');
  return lines.length <= 1 || lines.every((line) => line.startsWith('#'));
}

function unclosed(text: string, at: Span, opened: number): SyntaxFault {
  const stop = /^(?:\.\.\.|[-–—]{1,2})?[ \t]*$/m.exec(text.slice(opened).replaceAll('\r\n', ' \n'));
  const end = stop ? opened + stop.index : text.length;
  const edit = stop?.[0].trim()
    ? { span: lineAround(text, end), text: FENCE }
    : { span: span(end), text: FENCE + lineBreakOf(text) };
  return { span: at, cause: 'no `---` closes it', repair: { title: 'Add the closing `---`', edits: [edit] } };
}
