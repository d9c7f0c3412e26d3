import { applyEdits, slice, span, type Span, type TextEdit } from '../text/span';
import { explainFailure } from './frontmatter-faults';
import { beforeEdits, quoting, stopsCrlfRepair, untabbing } from './frontmatter-repair';
import { isSurelyInvalid } from './simple-yaml';
import type { Syntax } from './tree';
import { readYaml, type YamlResult } from './yaml';

export const FENCE = '---';
const OPENING = /^\uFEFF?---[^\S\n]*\n/;

export interface MarkdownParts {
  /** The YAML between the fences; undefined when Claude Code sees no frontmatter. */
  readonly frontmatter: Span | undefined;
  readonly body: Span;
}

/** Where the YAML starts, if the text opens with a fence. */
export const frontmatterStart = (text: string): number | undefined => OPENING.exec(text)?.[0].length;

/** Claude Code ends the block at the next `---` anywhere, even in the middle of a line. */
export function splitMarkdown(text: string): MarkdownParts {
  const start = frontmatterStart(text);
  const end = start === undefined ? -1 : text.indexOf(FENCE, start);
  if (start === undefined || end < 0) return { frontmatter: undefined, body: span(0, text.length) };
  return { frontmatter: span(start, end), body: span(end + FENCE.length, text.length) };
}

/** Reads frontmatter as Claude Code does, its repair included. Throws `PastLimit`. */
export function readFrontmatter(text: string, block: Span | undefined = splitMarkdown(text).frontmatter): Syntax {
  if (!block) return { root: undefined, faults: [], intact: true };
  const yaml = slice(text, block);
  const read = (edits: readonly TextEdit[], edited = applyEdits(yaml, edits)): YamlResult =>
    readYaml(edited, text, beforeEdits(edits, block.start));

  for (const edits of attempts(yaml)) {
    const edited = applyEdits(yaml, edits);
    const result = isSurelyInvalid(edited) ? undefined : read(edits, edited);
    if (result && !result.error) return { root: result.root, faults: [], intact: true };
  }
  const { root, fault } = explainFailure(text, block, read);
  return { root, faults: [fault], intact: false };
}

/** The edits before each of Claude Code's attempts to parse. */
function* attempts(yaml: string): Generator<readonly TextEdit[]> {
  yield [];
  const [tabs, quotes] = [untabbing(yaml), quoting(yaml)];
  const onLfLines = quotes.filter((edit) => yaml[edit.span.end] !== '\r');
  yield [...tabs, ...onLfLines];
  if (onLfLines.length < quotes.length && !quotes.some(stopsCrlfRepair)) yield [...tabs, ...quotes];
}
