// The variables that a line sets, and what Claude Code knows of their values.
import { DECLARING_COMMANDS } from '#schemas/catalog/shell/variables';
import type { ShellCommand } from '../../syntax/shell';
import type { ShellWord } from '../../syntax/shell-word';
import { isWhollyQuoted } from './expansions';
import { assignedName, isComputed, nameOf, type Words } from './words';

/** A value that stays one word without quotes. */
const SIMPLE_VALUE = /^(\$HOME)?[\w./:@%+=,-]+$/;
/** An operator after which an assignment may not have happened in this shell: `|`, `||` or `&`. */
const MAY_LOSE_IT = /^(\||&(?!&))/;

/** The assignments of a command that runs nothing, which last for the rest of the line. */
export const lastingAssignments = ({ assignments, words }: ShellCommand): Words =>
  words.length === 0 ? assignments : [];

const settingsIn = (command: ShellCommand): Words =>
  DECLARING_COMMANDS.has(nameOf(command.words)) ? command.words.slice(1) : lastingAssignments(command);

/** The variables that a line fills with text unknown beforehand, which may then stand beside other text in quotes. */
export const runtimeVariables = (commands: readonly ShellCommand[]): ReadonlySet<string> =>
  new Set(
    commands.flatMap((command) =>
      nameOf(command.words) === 'read'
        ? command.words.slice(1).map(({ value }) => value)
        : lastingAssignments(command)
            .filter(({ expansions }) => expansions.some(({ kind }) => kind === 'substitution'))
            .flatMap((word) => assignedName(word) ?? []),
    ),
  );

/** The commands with known values in place of their variables: the same array, if they use none. */
export function withKnownValues(
  commands: readonly ShellCommand[],
  operators: readonly string[],
): readonly ShellCommand[] {
  const values = knownValues(commands, operators);
  if (values.size === 0) return commands;
  const usesOne = ({ expansions }: ShellWord): boolean => expansions.some(({ text }) => values.has(text));
  const isUsed = commands.some(
    ({ words, redirects }) => words.some(usesOne) || redirects.some(({ target }) => usesOne(target)),
  );
  if (!isUsed) return commands;
  const fill = (word: ShellWord): ShellWord => (usesOne(word) ? filled(word, values) : word);
  return commands.map((command) => ({
    ...command,
    words: command.words.map(fill),
    redirects: command.redirects.map((each) =>
      isWhollyQuoted(each.target) ? { ...each, target: fill(each.target) } : each,
    ),
  }));
}

/** By `$NAME`, what the first commands of a line assign, one variable each, if nothing assigns it again. */
function knownValues(commands: readonly ShellCommand[], operators: readonly string[]): Map<string, ShellWord> {
  const values = new Map<string, ShellWord>();
  for (const [index, command] of commands.entries()) {
    const [word, another] = settingsIn(command);
    if (!word || another || MAY_LOSE_IT.test(operators[index] ?? '')) break;
    const value = word.value.slice(word.value.indexOf('=') + 1);
    const name = assignedName(word);
    if (name && SIMPLE_VALUE.test(value) && !isComputed(word)) values.set(`$${name}`, { ...word, value });
  }
  const assigned = new Set<string | undefined>();
  for (const name of commands.flatMap(settingsIn).map(assignedName)) {
    if (assigned.has(name)) values.delete(`$${name}`);
    assigned.add(name);
  }
  return values;
}

function filled(word: ShellWord, values: ReadonlyMap<string, ShellWord>): ShellWord {
  const fill = (text: string): string => text.replaceAll(/\$\w+/g, (name) => values.get(name)?.value ?? name);
  const expansions = word.expansions.flatMap((each) => values.get(each.text)?.expansions ?? each);
  return { ...word, text: fill(word.text), value: fill(word.value), expansions };
}
