import { takesArguments, VARIABLES, type Usage } from '#schemas/catalog/substitutions';
import { span, touches, type Span } from '../../text/span';
import { code } from '../../text/wording';
import { paragraphs } from '../phrases';
import { indexedArgument, substitutionTerms } from '../vocabulary/substitutions';
import type { Point, Term } from '../vocabulary/term';

export interface Hover {
  readonly span: Span;
  readonly markdown: string;
}

export interface Word {
  readonly text: string;
  readonly span: Span;
}

/** The match of a global pattern that touches `offset`. `locate` places a part of `text` in the file. */
export const matchAt = (
  text: string,
  pattern: RegExp,
  offset: number,
  locate: (part: Span) => Span,
): Word | undefined =>
  [...text.matchAll(pattern)]
    .map(({ index, 0: word }) => ({ text: word, span: locate(span(index, index + word.length)) }))
    .find((word) => touches(word.span, offset));

export const titled = (name: string, ...texts: (string | undefined)[]): string =>
  paragraphs(`**${code(name)}**`, ...texts);

/** Explains the word, if it is one of the terms. */
export function termHover(word: Word | undefined, terms: readonly Term[]): Hover | undefined {
  const help = terms.find(({ name }) => name === word?.text)?.help?.();
  return word && help ? { span: word.span, markdown: titled(word.text, help) } : undefined;
}

export const SUBSTITUTION = /(?<!\\)\$(?:\{\w+\}|ARGUMENTS\[\d+\]|\w+)/g;

export function substitutionHover(point: Point, word: Word | undefined, usage: Usage | undefined): Hover | undefined {
  if (!word || !usage) return undefined;
  const index = takesArguments(usage) ? /^\$(?:ARGUMENTS\[)?(\d+)\]?$/.exec(word.text)?.[1] : undefined;
  if (index) return termHover(word, [indexedArgument(word.text, Number(index))]);
  // A hook's shell takes a variable without its braces too.
  const text = usage.part === 'hook' ? word.text.replace(/^\$(\w+)$/, '$${$1}') : word.text;
  const variable = VARIABLES.get(text.slice(2, -1));
  if (variable && !variable.worksIn(usage)) {
    return { span: word.span, markdown: titled(text, 'Claude Code does **not** fill this in here.', variable.help) };
  }
  return termHover({ ...word, text }, substitutionTerms(point, usage));
}
