// The arguments of a command, held against its table of read-only flags.
import { nameSet } from '#schemas/catalog/names';
import type { Flags } from '#schemas/catalog/shell/flags';
import type { ReadOnlyForm } from '#schemas/catalog/shell/read-only';
import { perObject } from '../../text/memo';

type FlagTable = Record<keyof Flags, ReadonlySet<string>>;

interface Arguments {
  readonly operands: readonly string[];
  /** The first flag that does not pass, at which reading stops. */
  readonly refused?: string;
}

const tableOf = perObject(({ switches = '', texts = '', numbers = '', refused = '' }: Flags): FlagTable => ({
  switches: nameSet(switches),
  texts: nameSet(texts),
  numbers: nameSet(numbers),
  refused: nameSet(refused),
}));

/** Every short flag has been tried against Claude Code, and those long ones that the table lists. */
export const isObserved = (flags: Flags, flag: string): boolean =>
  !/^--\w/.test(flag) || Object.values(tableOf(flags)).some((listed) => listed.has(flag));

export function readArguments(form: ReadOnlyForm, flags: Flags, values: readonly string[]): Arguments {
  const table = tableOf(flags);
  const operands: string[] = [];
  for (let index = 0; index < values.length; index++) {
    const argument = values[index] ?? '';
    if (argument === '--') return { operands: [...operands, ...values.slice(index + 1)] };
    const [, flag, attached] = /^(-[^=]+)(?:=(.*))?$/.exec(argument) ?? [];
    if (flag === undefined) operands.push(argument);
    else if (table.texts.has(flag) || table.numbers.has(flag)) {
      const value = attached ?? nonFlag(values[++index]);
      const shape = form.values?.[flag] ?? (table.numbers.has(flag) ? /^\d+$/ : /^(?!-.)/);
      if (value === undefined || !shape.test(value)) return { operands, refused: flag };
    } else if (!isSwitch(form, table, argument)) return { operands, refused: flag };
  }
  return { operands };
}

const nonFlag = (value: string | undefined): string | undefined => (value && /^-./.test(value) ? undefined : value);

function isSwitch({ counts, attachedNumbers }: ReadOnlyForm, table: FlagTable, argument: string): boolean {
  if (table.switches.has(argument) || (counts && /^-\d+$/.test(argument))) return true;
  if (attachedNumbers && /^-\w\d+$/.test(argument) && table.numbers.has(argument.slice(0, 2))) return true;
  return Array.from(argument.slice(1)).every((letter) => table.switches.has(`-${letter}`));
}
