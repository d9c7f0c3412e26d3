// The commands that run without a rule, because they only read.
import { FLAGS } from '#schemas/catalog/shell/flags';
import {
  LONGEST_SUBCOMMAND,
  LOOKS_EXPANDABLE,
  READ_ONLY_PROGRAMS,
  READ_ONLY_SUBCOMMANDS,
  XARGS_TARGETS,
  type ReadOnlyForm,
} from '#schemas/catalog/shell/read-only';
import { effectOfSed } from './edits';
import { isObserved, readArguments } from './flags';
import { anyMatches, hasGlob, nameOf, valuesOf, type Words } from './words';
import { innermost, type Wrapping } from './wrappers';

/** Whether a command is read-only, or the flag that leaves that open because it was never observed. */
type ReadOnliness = boolean | { readonly unknownFlag: string };

export const isReadOnly = (words: Words): boolean => readOnliness(words) === true;

export function readOnliness(wrapped: Words): ReadOnliness {
  const words = innermost(wrapped, keepsReadOnly);
  const name = nameOf(words);
  if (name === 'sed') return effectOfSed(words) === 'reads' && !anyMatches(words, LOOKS_EXPANDABLE);
  if (name === 'xargs') return xargsReadOnliness(words);
  for (let length = Math.min(LONGEST_SUBCOMMAND, words.length); length > 1; length--) {
    const form = READ_ONLY_SUBCOMMANDS.get(valuesOf(words.slice(0, length)));
    if (form) return fits(form, words.slice(length));
  }
  const form = READ_ONLY_PROGRAMS.get(name);
  return form ? fits(form, words.slice(1)) : false;
}

const keepsReadOnly = ({ wrapper, options, inner }: Wrapping): boolean =>
  wrapper.readOnlyWith?.test(options) === true && !wrapper.cannotRun?.has(nameOf(inner));

function xargsReadOnliness(words: Words): ReadOnliness {
  const target = innermost(words, ({ options }) => !options.includes('='));
  const hasTarget = target !== words;
  if (hasTarget && !XARGS_TARGETS.has(nameOf(target))) return false;
  if (hasGlob(target) || anyMatches(target, LOOKS_EXPANDABLE)) return false;
  return fits(
    { flags: FLAGS.xargs, values: { '-I': /^\{\}$/ } },
    words.slice(1, hasTarget ? -target.length : undefined),
  );
}

function fits(form: ReadOnlyForm, rest: Words): ReadOnliness {
  // With a glob the flags are beyond knowing, so the name alone decides.
  if (hasGlob(rest)) return form.globs === true;
  if (form.refuses?.test(valuesOf(rest))) return false;
  const values = rest.map(({ value }) => value);
  if (form.numbersAfter?.test(values[0] ?? '')) return values.slice(1).every((value) => /^-?[\d.]+$/.test(value));
  if (!form.flags) return true;
  if (anyMatches(rest, LOOKS_EXPANDABLE)) return false;
  const { operands, refused } = readArguments(form, form.flags, values);
  if (refused !== undefined) return isObserved(form.flags, refused) ? false : { unknownFlag: refused };
  return (form.operands?.test(operands.join('\t')) ?? true) || values.some((value) => form.listsWith?.includes(value));
}
