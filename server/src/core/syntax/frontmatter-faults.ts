import { lineAround, lineBreakOf } from '../text/lines';
import { applyEdits, editBetween, slice, span, type Span, type TextEdit } from '../text/span';
import { quote, quoting, untabbing, type Quoting } from './frontmatter-repair';
import type { Node, SyntaxFault } from './tree';
import { readYaml, type YamlError, type YamlResult } from './yaml';

type ReadWith = (edits: readonly TextEdit[]) => YamlResult;

/** Finds what the author has to change in frontmatter that Claude Code cannot read, even after its repair. */
export function explainFailure(
  text: string,
  block: Span,
  read: ReadWith,
): { root: Node | undefined; fault: SyntaxFault } {
  const yaml = slice(text, block);
  const inFile = ({ start, end }: Span) => span(start + block.start, end + block.start);
  // Quote only what needs it. If that reads, the fault is that Claude Code's blunter repair did not.
  const needed = quoting(yaml).filter((edit) => !goesOn(yaml, edit) && readYaml(`key: ${edit.value}`).error);
  const { root, error } = read([...untabbing(yaml), ...needed]);
  if (error) return { root, fault: noBreakSpaces(text, block) ?? describe(text, block, error) };

  const obstacle = quoting(yaml).find((edit) => goesOn(yaml, edit));
  let why = 'another value in this block keeps Claude Code from repairing it';
  if (obstacle) why = `Claude Code's own repair breaks on \`${obstacle.key}\`, which spans several lines`;
  else if (yaml.includes('\r\n')) why = 'Claude Code does not repair this in a file with CRLF line ends';
  const edits = [...untabbing(yaml), ...needed].map((edit) => ({ span: inFile(edit.span), text: edit.text }));
  const [cause, title] = needed[0]
    ? [`the value of \`${needed[0].key}\` needs quotes`, 'Put the value in quotes']
    : ['YAML is indented with spaces, not tabs', 'Indent with spaces'];
  const at = inFile(needed[0]?.span ?? untabbing(yaml)[0]?.span ?? span(0, yaml.length));
  return { root, fault: { span: at, cause: `${cause}, and ${why}`, repair: { title, edits } } };
}

/** The indentation of a line, with a dash or a key and the gap after it. */
const LINE_LEAD = /^[ \u00A0]*(?:(?:-[ \u00A0]+)?[\w-]+:[ \u00A0]+|-[ \u00A0]+)?/gm;

/** They come with text that is copied from a web page, and look just like the spaces that YAML needs. */
function noBreakSpaces(text: string, block: Span): SyntaxFault | undefined {
  const yaml = slice(text, block);
  if (!yaml.includes('\u00A0')) return undefined;
  const mended = yaml.replaceAll(LINE_LEAD, (lead) => lead.replaceAll('\u00A0', ' '));
  if (readYaml(mended).error) return undefined;
  const edit = editBetween(text, applyEdits(text, [{ span: block, text: mended }]));
  return {
    span: lineAround(text, edit.span.start),
    cause: 'YAML does not take a no-break space (U+00A0) as white space',
    repair: { title: 'Use plain spaces', edits: [edit] },
  };
}

/** Whether an indented line continues the value. */
const goesOn = (yaml: string, edit: Quoting) => /^\s*\n[ \t]+[^\s#]/.test(yaml.slice(edit.span.end));

function describe(text: string, block: Span, error: YamlError): SyntaxFault {
  const lastCharacter = block.start + slice(text, block).trimEnd().length;
  const start = Math.min(error.span.start, Math.max(block.start, lastCharacter - 1));
  const end = Math.min(lineAround(text, Math.max(start, Math.min(error.span.end, lastCharacter))).end, block.end);
  const at = span(start === end ? lineAround(text, start).start : start, end);
  const cutShort = slice(text, lineAround(text, block.end)).trim() !== '---' && end === block.end;
  if (cutShort) return { span: span(at.start, end + 3), cause: 'it ends at the first `---`, even inside a value' };
  return { span: at, cause: causeOf(error, text[start]), repair: quotingRepair(text, block, start) };
}

function causeOf({ code, message }: YamlError, firstCharacter: string | undefined): string {
  if (code === 'BAD_ALIAS' || firstCharacter === '*') return 'a value that starts with `*` needs quotes';
  switch (code) {
    case 'BLOCK_AS_IMPLICIT_KEY':
      return 'text with a colon before a space or a line end needs quotes';
    case 'MULTILINE_IMPLICIT_KEY':
      return 'this is not `key: value`; text that goes on over several lines must be indented, and quoted if it holds `: `';
    case 'BAD_DQ_ESCAPE':
      return 'YAML does not know this escape; in double quotes, write a backslash as `\\\\`';
    case 'TAB_AS_INDENT':
      return 'YAML is indented with spaces, not tabs';
    case 'BAD_INDENT':
      return 'this line is not indented like its neighbours';
  }
  if (message.startsWith('Missing closing') && message.includes('quote')) {
    return 'a quote is not closed; if the value goes on over several lines, indent them';
  }
  if (message.startsWith('Implicit map keys')) return 'this line is not `key: value`, with a space after the colon';
  if (message.startsWith('Unexpected scalar')) return 'text follows the end of a value; put the whole value in quotes';
  return `it is not valid YAML (${message})`;
}

const TOP_LEVEL_KEY = /^[a-z][\w-]*:(?=\s)[ \t]*/gm;

/** Makes text of the list item or the top-level value around `offset`, if that is all it takes. */
function quotingRepair(text: string, block: Span, offset: number): SyntaxFault['repair'] {
  const line = lineAround(text, offset);
  const dash = /^\s*- +(?=[*@`%])/.exec(slice(text, line));
  const value = dash ? span(line.start + dash[0].length, line.end) : topLevelValue(text, block, offset);
  if (!value) return undefined;
  const lines = slice(text, value)
    .split(/\r?\n/)
    .map((each) => each.trim());
  const replacement = lines.length === 1 ? quote(lines.join('')) : blockScalar(lines, lineBreakOf(text));
  const mended = text.slice(block.start, value.start) + replacement + text.slice(value.end, block.end);
  return readYaml(mended).error
    ? undefined
    : { title: 'Make the value text', edits: [{ span: value, text: replacement }] };
}

function topLevelValue(text: string, block: Span, offset: number): Span | undefined {
  const keys = [...slice(text, block).matchAll(TOP_LEVEL_KEY)];
  const own = keys.findLast(({ index }) => block.start + index <= offset);
  // In an unindented example, lines such as `user: "…"` look like keys but stand inside its tags.
  const afterTags = Math.max(offset, block.start + slice(text, block).lastIndexOf('</'));
  const next = keys.find(({ index }) => block.start + index > afterTags);
  if (!own) return undefined;
  const start = block.start + own.index + own[0].length;
  const written = text.slice(start, next ? block.start + next.index : block.end).trimEnd();
  // A nested list or mapping, or a line that was meant as a key, is not text.
  return /^(?:$|[\r\n>|])|\n[a-z][\w-]*:\S/.test(written) ? undefined : span(start, start + written.length);
}

const blockScalar = (lines: readonly string[], lineBreak: string) =>
  ['|-', ...lines.map((line) => line && `  ${line}`)].join(lineBreak);
