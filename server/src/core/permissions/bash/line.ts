// A Bash line as Claude Code understands it.
import { parseShell, type Construct, type ShellCommand, type ShellLine } from '../../syntax/shell';
import type { ShellWord } from '../../syntax/shell-word';
import { code } from '../../text/wording';
import { unknownWordIn, unknownValue } from './expansions';
import { isPlain } from './plain';
import { uncheckedConstructs, uncheckedText, type PathCheck } from './unchecked';
import { runtimeVariables, withKnownValues } from './variables';

export interface Line extends ShellLine {
  /** Between the commands that are not in a substitution. */
  readonly operators: readonly string[];
  readonly isPiped: boolean;
  /** Only in a plain line do commands run without a rule. */
  readonly isPlain: boolean;
  /** Completes "Claude Code cannot check …", for the line as a whole. */
  readonly unchecked?: string;
  /** For each command that has one, the word that cannot be worked out. */
  readonly unknownWords: ReadonlyMap<ShellCommand, ShellWord>;
  readonly pathCheck: PathCheck;
}

/** A doubled `;` and a final `|`, which Bash refuses and Claude Code overlooks. */
const OVERLOOKED_FAULT = /(?:;;[ \t]*)+|(?<!\|)\|&?\s*$/g;

export function readLine(text: string): Line {
  const parsed = parseLeniently(text);
  const separators = separatorsOf(parsed);
  const operators = separators.slice(1, -1).map((each) => each.trim());
  const commands = withKnownValues(parsed.commands, operators);
  const unknownWords = unknownWordsIn(commands);
  const loopWord = unknownValue(parsed.loopWords);
  const obstacles = [
    ...uncheckedText(text),
    ...uncheckedConstructs(parsed.constructs),
    ...(loopWord ? [{ what: code(loopWord.text), pathCheck: 'none' }] : []),
    ...(commands === parsed.commands ? [] : [{ what: 'a variable that the line sets', pathCheck: 'all' }]),
  ];
  const limits = (extent: PathCheck): boolean => obstacles.some(({ pathCheck }) => pathCheck === extent);
  return {
    ...parsed,
    commands,
    operators,
    isPiped: operators.includes('|'),
    isPlain: isPlain(parsed.commands, separators),
    unchecked: obstacles[0]?.what,
    unknownWords,
    pathCheck: unknownWords.size > 0 || limits('none') ? 'none' : limits('denials') ? 'denials' : 'all',
  };
}

export const holds = ({ constructs }: ShellLine, ...any: Construct[]): boolean =>
  any.some((construct) => constructs.has(construct));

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

function unknownWordsIn(commands: readonly ShellCommand[]): Map<ShellCommand, ShellWord> {
  const variables = runtimeVariables(commands);
  return new Map(
    commands.flatMap((command) => {
      const word = unknownWordIn(command, variables);
      return word ? [[command, word] as const] : [];
    }),
  );
}
