import { nameSet } from '#schemas/catalog/names';
import { EDITING_COMMANDS } from '#schemas/catalog/shell/files';
import { FLAGS, type Flags } from '#schemas/catalog/shell/flags';
import {
  LONGEST_SUBCOMMAND,
  LOOKS_EXPANDABLE,
  READ_ONLY_PROGRAMS,
  READ_ONLY_SUBCOMMANDS,
  SED,
  XARGS_TARGETS,
  type ReadOnlyForm,
} from '#schemas/catalog/shell/read-only';
import type { ShellCommand } from '../../syntax/shell';
import { checkedWords, innermost, nameOf, valuesOf, type Words } from './forms';

/** Whether a command is read-only, or the flag that leaves that open because it was never observed. */
export type ReadOnliness = boolean | { readonly unknownFlag: string };

export function readOnliness(wrapped: Words): ReadOnliness {
  const words = innermost(wrapped, ({ readOnlyWith }, own) => readOnlyWith?.test(own) ?? false);
  const name = nameOf(words);
  if (name === 'sed') return isUnderstoodSed(words, false) && !words.some(({ value }) => LOOKS_EXPANDABLE.test(value));
  if (name === 'xargs') return isReadOnlyXargs(words);
  for (let length = Math.min(LONGEST_SUBCOMMAND, words.length); length > 0; length--) {
    const form =
      length > 1 ? READ_ONLY_SUBCOMMANDS.get(valuesOf(words.slice(0, length))) : READ_ONLY_PROGRAMS.get(name);
    if (form) return fits(form, words.slice(length));
  }
  return false;
}

/** Whether acceptEdits mode runs it without a rule. */
export function isSimpleEdit(shellCommand: ShellCommand): boolean {
  if (/^env$|\//.test(nameOf(shellCommand.words))) return false;
  const words = checkedWords(shellCommand);
  if (nameOf(words) === 'sed') return isUnderstoodSed(words, true);
  const command = EDITING_COMMANDS.get(nameOf(words));
  if (!command || (command.refusesWrappers && words !== shellCommand.words)) return false;
  return !words.some(({ value }) => command.refuses?.test(value));
}

/** Whether `sed` prints lines by number, or makes one plain substitution: in files only when `editing`. */
export function isUnderstoodSed(words: Words, editing: boolean): boolean {
  const values = words.slice(1).map(({ value }) => value);
  const flags = values.filter((value) => /^-./.test(value));
  const [script = '', ...files] = values.filter((value) => !/^-./.test(value));
  const { printing, substituting } = SED;
  if (words.some(({ hasGlob }) => hasGlob)) return false;
  if (printing.script.test(script)) {
    return flags.every((flag) => printing.flags.test(flag)) && flags.some((flag) => printing.needs.test(flag));
  }
  const touchesFiles = files.length > 0 || flags.some((flag) => substituting.inPlace.test(flag));
  const isPlain = substituting.script.test(script) && !substituting.refuses.test(script);
  return isPlain && flags.every((flag) => substituting.flags.test(flag)) && (editing || !touchesFiles);
}

function isReadOnlyXargs(words: Words): ReadOnliness {
  const target = innermost(words, (_, own) => !own.includes('='));
  const own = words.slice(1, target === words ? undefined : -target.length);
  const replaces = own.findIndex(({ value }) => value === '-I');
  if (target !== words && !XARGS_TARGETS.has(nameOf(target))) return false;
  if (replaces >= 0 && own[replaces + 1]?.value !== '{}') return false;
  return (
    !target.some(({ hasGlob, value }) => hasGlob || LOOKS_EXPANDABLE.test(value)) && fits({ flags: FLAGS.xargs }, own)
  );
}

function fits(form: ReadOnlyForm, words: Words): ReadOnliness {
  // With a glob the flags are beyond knowing, so the name alone decides.
  if (words.some(({ hasGlob }) => hasGlob)) return form.globs === true;
  if (form.refuses?.test(valuesOf(words))) return false;
  const values = words.map(({ value }) => value);
  if (form.numbersAfter?.test(values[0] ?? '')) return values.slice(1).every((value) => /^-?[\d.]+$/.test(value));
  if (!form.flags) return true;
  if (values.some((value) => LOOKS_EXPANDABLE.test(value))) return false;
  const operands = operandsOf(form, tableOf(form.flags), values);
  if (!Array.isArray(operands)) return operands;
  return (form.operands?.test(operands.join(' ')) ?? true) || values.some((value) => form.listsWith?.includes(value));
}

type FlagTable = Record<keyof Flags, ReadonlySet<string>>;
const tables = new WeakMap<Flags, FlagTable>();

function tableOf(flags: Flags): FlagTable {
  const { switches = '', texts = '', numbers = '', refused = '' } = flags;
  const table = tables.get(flags) ?? {
    switches: nameSet(switches),
    texts: nameSet(texts),
    numbers: nameSet(numbers),
    refused: nameSet(refused),
  };
  tables.set(flags, table);
  return table;
}

/** The operands, once every flag has passed. */
function operandsOf(form: ReadOnlyForm, table: FlagTable, values: readonly string[]): string[] | ReadOnliness {
  const operands: string[] = [];
  for (let index = 0; index < values.length; index++) {
    const argument = values[index] ?? '';
    if (argument === '--') return [...operands, ...values.slice(index + 1)];
    const [, flag, attached] = /^(-[^=]+)(?:=(.*))?$/.exec(argument) ?? [];
    if (flag === undefined) operands.push(argument);
    else if (table.texts.has(flag) || table.numbers.has(flag)) {
      const value = attached ?? values[++index];
      const shape = form.values?.[flag] ?? (table.numbers.has(flag) ? /^\d+$/ : /^(?!-.)/);
      if (value === undefined || !shape.test(value) || (attached === undefined && /^-./.test(value))) return false;
    } else if (!isSwitch(form, table, argument)) {
      const isKnown = !/^--\w/.test(flag) || table.refused.has(flag) || table.switches.has(flag);
      return isKnown ? false : { unknownFlag: flag };
    }
  }
  return operands;
}

function isSwitch({ counts, attachedNumbers }: ReadOnlyForm, table: FlagTable, argument: string): boolean {
  if (table.switches.has(argument) || (counts && /^-\d+$/.test(argument))) return true;
  if (attachedNumbers && /^-\w\d+$/.test(argument) && table.numbers.has(argument.slice(0, 2))) return true;
  return argument
    .slice(1)
    .split('')
    .every((letter) => table.switches.has(`-${letter}`));
}
