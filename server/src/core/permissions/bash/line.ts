// A Bash line as Claude Code understands it.
import { parseShell, type Construct, type ShellCommand, type ShellLine } from '../../syntax/shell';
import { unknownValues, unknownWordsIn } from './expansions';
import { isPlain } from './plain';
import {
  OWN_VARIABLE,
  pathCheckAmid,
  uncheckedConstructs,
  uncheckedText,
  uncheckedWord,
  type PathCheck,
} from './unchecked';
import { runtimeVariables, withKnownValues } from './variables';
import type { Words } from './words';

export interface Line extends ShellLine {
  /** Between the commands that are not in a substitution. */
  readonly operators: readonly string[];
  readonly isPiped: boolean;
  /** Only in a plain line do commands run without a rule. */
  readonly isPlain: boolean;
  /** Completes "Claude Code cannot check …", for the line as a whole. */
  readonly unchecked?: string;
  /** The words of each command that cannot be worked out. */
  readonly unknownWords: ReadonlyMap<ShellCommand, Words>;
  readonly pathCheck: PathCheck;
}

/** A doubled `;` and a final `|`, which Bash refuses and Claude Code overlooks. */
const OVERLOOKED_FAULT = /(?:;;[ \t]*)+|(?<!\|)\|&?\s*$/g;

export function readLine(text: string): Line {
  const parsed = parseLeniently(text);
  const separators = separatorsOf(parsed);
  const operators = separators.slice(1, -1).map((each) => each.trim());
  const commands = withKnownValues(parsed.commands, operators);
  const variables = runtimeVariables(commands);
  const unknownWords = new Map(commands.map((command) => [command, unknownWordsIn(command, variables)]));
  const unchecked = [
    ...uncheckedText(text),
    ...uncheckedConstructs(parsed.constructs),
    ...unknownValues(parsed.loopWords, variables).map(uncheckedWord),
    ...(commands === parsed.commands ? [] : [OWN_VARIABLE]),
  ];
  return {
    ...parsed,
    commands,
    operators,
    isPiped: operators.includes('|'),
    isPlain: isPlain(parsed.commands, separators),
    unchecked: unchecked[0]?.what,
    unknownWords,
    pathCheck: pathCheckAmid([...unchecked, ...[...unknownWords.values()].flat().map(uncheckedWord)]),
  };
}

export const holds = ({ constructs }: ShellLine, ...sought: Construct[]): boolean =>
  sought.some((construct) => constructs.has(construct));

function parseLeniently(text: string): ShellLine {
  const line = parseShell(text);
  if (!holds(line, 'fault')) return line;
  const mended = parseShell(text.replaceAll(OVERLOOKED_FAULT, (fault) => ';'.padEnd(fault.length)));
  return holds(mended, 'fault') ? line : { ...mended, text };
}

/** The source before, between and after the commands that are not in a substitution. */
function separatorsOf({ text, commands }: ShellLine): string[] {
  const spans = commands.filter(({ within }) => !within).map(({ span }) => span);
  return [...spans, undefined].map((each, index) => text.slice(spans[index - 1]?.end ?? 0, each?.start));
}
