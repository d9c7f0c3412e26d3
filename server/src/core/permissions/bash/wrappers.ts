// Commands that run the rest of their line, such as `timeout 5` and `sudo`.
import { KNOWN_IN_ANY_FOLDER } from '#schemas/catalog/shell/files';
import { WRAPPERS, type Wrapper } from '#schemas/catalog/shell/wrappers';
import type { ShellCommand } from '../../syntax/shell';
import { plainWord } from '../../syntax/shell-word';
import { baseNameOf, nameOf, valuesOf, type Words } from './words';

/** Each layer copies the words inside it, so their number needs a bound. */
export const MAX_LAYERS = 12;
const FLAG_OR_ASSIGNMENT = /^(-|[A-Za-z_]\w*=)/;

export interface Wrapping {
  readonly wrapper: Wrapper;
  /** Its own flags and operands, joined by spaces. */
  readonly options: string;
  /** The command that it runs. */
  readonly inner: Words;
}

/** Whether to see through a wrapper. */
type Sight = (wrapping: Wrapping) => boolean;

export const throughAll: Sight = () => true;

export const isUnderstood: Sight = ({ wrapper, options }) => wrapper.understood?.test(options) ?? true;

/** Undefined unless the command is a wrapper, and runs something. */
export function unwrap(words: Words, named = nameOf): Wrapping | undefined {
  const wrapper = WRAPPERS.get(named(words));
  const start = wrapper && commandStart(wrapper, words);
  if (!wrapper || !start) return undefined;
  const rest = words.slice(start);
  const inner = wrapper.joinsArguments ? valuesOf(rest).split(' ').map(plainWord) : rest;
  return { wrapper, options: valuesOf(words.slice(1, start)), inner };
}

function commandStart({ valueFlags, queryFlags, operands = 0 }: Wrapper, words: Words): number | undefined {
  let index = 1;
  for (let value; (value = words[index]?.value) && FLAG_OR_ASSIGNMENT.test(value); index++) {
    if (queryFlags?.includes(value)) return undefined;
    if (valueFlags?.includes(value)) index++;
  }
  return index + operands < words.length ? index + operands : undefined;
}

/** The command, then what each wrapper in it runs, for as long as `sees` agrees. */
export function layersOf(words: Words, sees: Sight, named = nameOf): Words[] {
  const layers = [words];
  let wrapping = unwrap(words, named);
  while (wrapping && sees(wrapping) && layers.length <= MAX_LAYERS) {
    layers.push(wrapping.inner);
    wrapping = unwrap(wrapping.inner, named);
  }
  return layers;
}

export const innermost = (words: Words, sees = throughAll, named = nameOf): Words =>
  layersOf(words, sees, named).at(-1) ?? words;

/** The command whose paths and hazards Claude Code checks. */
export function checkedWords({ words }: ShellCommand): Words {
  const inner = innermost(words, (each) => each.wrapper.clearTo !== undefined && isUnderstood(each), baseNameOf);
  const name = baseNameOf(inner);
  return name !== nameOf(inner) && KNOWN_IN_ANY_FOLDER.has(name) ? [plainWord(name), ...inner.slice(1)] : inner;
}

/** The program that `xargs` hands its input to. Empty for any other command. */
export const fedProgram = (words: Words): string => (nameOf(words) === 'xargs' ? nameOf(innermost(words)) : '');
