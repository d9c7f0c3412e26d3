// The ways of spelling a command that rules are tried on.
import { LOCALE_VARIABLES, SAFE_ASSIGNMENTS, SAFE_LOCALE, SAFE_VALUE } from '#schemas/catalog/shell/variables';
import type { ShellCommand } from '../../syntax/shell';
import { plainWord, type ShellWord } from '../../syntax/shell-word';
import { endsInStar, hasStar, type PatternFilter } from '../matchers/command';
import { assignedName, baseNameOf, nameOf, valuesOf, type Words } from './words';
import { innermost, isUnderstood, layersOf, MAX_LAYERS, throughAll } from './wrappers';

export interface AllowedForm {
  readonly text: string;
  /** Set when only some rules are tried on it. */
  readonly only?: PatternFilter;
  /** Whether it is what `xargs` runs. */
  readonly fed?: boolean;
}

const textsOf = (words: Words): string => words.map(({ text }) => text).join(' ');

const renamed = (words: Words, name: string): Words => [plainWord(name), ...words.slice(1)];

/** What deny and ask rules see: past any assignment and wrapper, with and without quotes and the program's folder. */
export function guardedForms({ assignments, words }: ShellCommand, named = baseNameOf): string[] {
  const forms = [
    ...assignments.slice(0, MAX_LAYERS).map((_, index) => [...assignments.slice(index), ...words]),
    ...layersOf(words, throughAll, named).flatMap((layer) =>
      named(layer) === nameOf(layer) ? [layer] : [layer, renamed(layer, named(layer))],
    ),
  ];
  return [...new Set(forms.flatMap((form) => [textsOf(form), valuesOf(form)]))];
}

/** What allow rules see: the text as written, and that past safe assignments and wrappers. */
export function allowedForms({ text, assignments, words }: ShellCommand): AllowedForm[] {
  const written = { text: onOneLine(text) };
  const unsafe = assignments.findIndex((each) => !isSafeAssignment(each));
  if (unsafe >= 0) return [written, { text: textsOf([...assignments.slice(unsafe), ...words]) }];
  const inner = innermost(words, (each) => each.wrapper.clearTo === 'allow-rules' && isUnderstood(each));
  // An exact rule minds the spacing, which joining the words would hide.
  const only = text.endsWith(textsOf(inner)) ? undefined : hasStar;
  const forms: AllowedForm[] = [written];
  if (inner !== words || assignments.length > 0) forms.push({ text: textsOf(inner), only });
  forms.push({ text: withNameUnquoted(inner), only });
  if (nameOf(inner) === 'xargs') forms.push({ text: withNameUnquoted(inner.slice(1)), only: endsInStar, fed: true });
  return forms;
}

const withNameUnquoted = (words: Words): string => textsOf(renamed(words, nameOf(words)));

const onOneLine = (text: string): string =>
  text
    .split('\\\n')
    .map((part) => part.trim())
    .join(' ');

export function isSafeAssignment(word: ShellWord): boolean {
  const name = assignedName(word) ?? '';
  const value = word.text.slice(name.length + 1);
  return SAFE_ASSIGNMENTS.has(name) && (LOCALE_VARIABLES.has(name) ? SAFE_LOCALE : SAFE_VALUE).test(value);
}
