// The ways of spelling a command that rules are tried on.
import { KNOWN_IN_ANY_FOLDER } from '#schemas/catalog/shell/files';
import { LOCALE_VARIABLES, SAFE_ASSIGNMENTS, SAFE_LOCALE, SAFE_VALUE } from '#schemas/catalog/shell/variables';
import { WRAPPERS, type Wrapper } from '#schemas/catalog/shell/wrappers';
import { plainWord, type ShellCommand, type ShellWord } from '../../syntax/shell';
import { basename } from '../../text/paths';
import { endsInStar, hasStar, type PatternFilter } from '../matchers/command';

export type Words = readonly ShellWord[];

const MAX_WRAPPERS = 12;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

export const nameOf = (words: Words): string => words[0]?.value ?? '';

export const baseNameOf = (words: Words): string => basename(nameOf(words));

export const valuesOf = (words: Words): string => words.map(({ value }) => value).join(' ');

const textsOf = (words: Words): string => words.map(({ text }) => text).join(' ');

/** Whether to see through a wrapper, given its own flags and operands. */
type Sight = (wrapper: Wrapper, own: string) => boolean;

/** The command, then what each wrapper in it runs, for as long as `sees` agrees. */
export function layersOf(words: Words, sees: Sight, named = nameOf): Words[] {
  const layers = [words];
  for (let outer = words; layers.length <= MAX_WRAPPERS;) {
    const wrapper = WRAPPERS.get(named(outer));
    const start = wrapper && commandStart(wrapper, outer);
    if (!wrapper || !start || !sees(wrapper, valuesOf(outer.slice(1, start)))) break;
    outer = wrapper.joinsArguments ? valuesOf(outer.slice(start)).split(' ').map(plainWord) : outer.slice(start);
    layers.push(outer);
  }
  return layers;
}

export const innermost = (words: Words, sees: Sight): Words => layersOf(words, sees).at(-1) ?? words;

function commandStart({ valueFlags, queryFlags, operands = 0 }: Wrapper, words: Words): number | undefined {
  let index = 1;
  for (let value; (value = words[index]?.value) && (value.startsWith('-') || ASSIGNMENT.test(value)); index++) {
    if (queryFlags?.includes(value)) return undefined;
    if (valueFlags?.includes(value)) index++;
  }
  return index + operands < words.length ? index + operands : undefined;
}

export const isUnderstood: Sight = ({ understood }, own) => understood?.test(own) ?? true;

/** The command whose paths and hazards Claude Code checks. */
export function checkedWords({ words }: ShellCommand): Words {
  const sees: Sight = (wrapper, own) => wrapper.clearTo !== undefined && isUnderstood(wrapper, own);
  const inner = layersOf(words, sees, baseNameOf).at(-1) ?? words;
  const name = baseNameOf(inner);
  return name !== nameOf(inner) && KNOWN_IN_ANY_FOLDER.has(name) ? [plainWord(name), ...inner.slice(1)] : inner;
}

/** What deny and ask rules see: past any assignment and wrapper, with and without quotes and the program's folder. */
export function guardedForms({ assignments, words }: ShellCommand, { byBaseName = true } = {}): string[] {
  const named = byBaseName ? baseNameOf : nameOf;
  const forms = [
    ...assignments.slice(0, MAX_WRAPPERS).map((_, index) => [...assignments.slice(index), ...words]),
    ...layersOf(words, () => true, named).flatMap((layer) =>
      named(layer) === nameOf(layer) ? [layer] : [layer, [plainWord(named(layer)), ...layer.slice(1)]],
    ),
  ];
  return [...new Set(forms.flatMap((form) => [textsOf(form), valuesOf(form)]))];
}

export function isSafeAssignment({ text }: ShellWord): boolean {
  const [name, value] = [text.slice(0, text.indexOf('=')), text.slice(text.indexOf('=') + 1)];
  return SAFE_ASSIGNMENTS.has(name) && (LOCALE_VARIABLES.has(name) ? SAFE_LOCALE : SAFE_VALUE).test(value);
}

export interface AllowedForm {
  readonly text: string;
  /** Set when only some rules are tried on it. */
  readonly only?: PatternFilter;
  /** Whether it is what `xargs` runs. */
  readonly fed?: boolean;
}

/** What allow rules see: the text as written, and that past safe assignments and wrappers. */
export function allowedForms({ text, assignments, words }: ShellCommand): AllowedForm[] {
  const written = {
    text: text
      .split('\\\n')
      .map((part) => part.trim())
      .join(' '),
  };
  const unsafe = assignments.findIndex((each) => !isSafeAssignment(each));
  if (unsafe >= 0) return [written, { text: textsOf([...assignments.slice(unsafe), ...words]) }];
  const inner = innermost(words, (wrapper, own) => wrapper.clearTo === 'allow-rules' && isUnderstood(wrapper, own));
  const unquoted = (command: Words): string => textsOf([plainWord(nameOf(command)), ...command.slice(1)]);
  // An exact rule minds the spacing, which joining the words would hide.
  const only = text.endsWith(textsOf(inner)) ? undefined : hasStar;
  return [
    written,
    ...(inner === words && assignments.length === 0 ? [] : [{ text: textsOf(inner), only }]),
    { text: unquoted(inner), only },
    ...(nameOf(inner) === 'xargs' ? [{ text: unquoted(inner.slice(1)), only: endsInStar, fed: true }] : []),
  ];
}
