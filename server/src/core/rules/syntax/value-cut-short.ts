import type { ConfigDocument } from '../../documents/document';
import type { Site } from '../../shape/site';
import { FENCE } from '../../syntax/frontmatter';
import { quote } from '../../syntax/frontmatter-repair';
import { lineAround } from '../../text/lines';
import { slice, span, type Span } from '../../text/span';
import { code } from '../../text/wording';
import { skill } from '../examples';
import type { Finding, Rule } from '../rule';

export const valueCutShort: Rule = {
  code: 'value-cut-short',
  severity: 'warning',
  explanation:
    'Part of a value in frontmatter never reaches Claude. In YAML, ` #` starts a comment, and a first word that starts with `&` or `!` is markup. Claude Code also ends the frontmatter at the first `---`, even inside a value or in quotes.',
  wrong: skill('description: Posts the notes to the #releases channel.'),
  right: skill('description: "Posts the notes to the #releases channel."'),
  kinds: ['skill', 'command', 'agent', 'rule', 'output-style'],
  *check(document) {
    const { text, frontmatter } = document;
    if (!frontmatter) return;
    yield* earlyFence(text, frontmatter);
    if (!/[#&!]/.test(slice(text, frontmatter))) return;
    for (const site of document.allSites) if (holdsFreeText(site)) yield* eatenText(document, site);
  },
};

/** After a model, a tool or a switch, a comment is a comment. */
const holdsFreeText = ({ shape, node }: Site) =>
  node.kind === 'null'
    ? shape !== undefined
    : shape?.kind === 'string' && !shape.facts.tolerated && [undefined, 'shell-command'].includes(shape.facts.subject);

function* earlyFence(text: string, { end }: Span): Iterable<Finding> {
  const line = lineAround(text, end);
  if (line.start === end) return;
  const closedAgain = /^---[ \t]*$/m.test(text.slice(line.end).replaceAll('\r', ''));
  // A closing fence that is indented or joined to the last value does no harm, unless the real one follows.
  if (!closedAgain || (slice(text, line).trim() === FENCE && !/^\r?\n[ \t]*\S/.test(text.slice(line.end)))) return;
  const dashes = span(end, end + (/^-+/.exec(text.slice(end, line.end))?.[0].length ?? 0));
  yield {
    span: span(end, line.end),
    severity: 'error',
    message:
      'Claude Code ends the frontmatter at this `---`, so the rest of the value and every field below are lost. Use another dash.',
    fixes: () => [{ title: 'Change to `—`', edits: [{ span: dashes, text: '—' }] }],
  };
}

function* eatenText({ text }: ConfigDocument, { node, key }: Site): Iterable<Finding> {
  const isPlain = node.kind === 'string' ? node.style === 'plain' : node.kind === 'null';
  if (!isPlain) return;
  const line = lineAround(text, node.span.end);
  const markup = key && /^:[ \t]+([&!]\S+)[ \t]+$/d.exec(text.slice(key.span.end, node.span.start));
  // A comment that someone meant has a space after its mark.
  const comment = /^([ \t]*)#(?:[^\s#]|(?<=\s#) \d)/.exec(text.slice(node.span.end, line.end));
  const start = key && markup ? key.span.end + (markup.indices?.[1]?.[0] ?? 0) : node.span.start;
  const whole = span(start, comment ? line.end : node.span.end);
  const fixes = () => [
    { title: 'Put the value in quotes', edits: [{ span: whole, text: quote(slice(text, whole).trimEnd()) }] },
  ];
  if (markup?.[1]) {
    const message = `YAML takes ${code(markup[1])} for markup, so Claude never sees it. Put the value in quotes.`;
    yield { span: span(start, start + markup[1].length), message, fixes };
  } else if (comment) {
    const message = 'YAML takes this for a comment, so Claude never sees it. Put the value in quotes.';
    yield { span: span(node.span.end + (comment[1]?.length ?? 0), line.end), message, fixes };
  }
}
