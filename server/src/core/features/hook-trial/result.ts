import { HOOK_RESULTS, type ResultFacts } from '#schemas/catalog/hook-results';
import { keptAt, type Site } from '../../shape/site';
import { describeEnding, type Finished } from '../../text/launch';
import type { CommandHandler } from './hooks';
import { readOutput, type Output } from './output';

/** What Claude Code does with a hook's result. */
export interface Reading {
  readonly effect: 'none' | 'blocks' | 'allows' | 'asks' | 'defers' | 'stops';
  /** Whether the hook counts as broken. */
  readonly failed: boolean;
  readonly headline: string;
  readonly claudeReads: readonly string[];
  readonly userReads: readonly string[];
  readonly notes: readonly string[];
}

export type Verdict = Pick<Reading, 'effect' | 'headline'> & Partial<Reading>;

/** How a hook ended and what it printed, with what its event allows. */
export interface Result extends Finished {
  readonly event: string;
  readonly facts: ResultFacts;
  readonly handler: CommandHandler;
  readonly output: Output;
  readonly json: Site | undefined;
  readonly specific: Site | undefined;
  readonly exitCode: number | undefined;
  /** Why it counts as broken, as a clause. */
  readonly failure: string | undefined;
}

export function resultOf(event: string, handler: CommandHandler, finished: Finished): Result {
  const { ending, stdout } = finished;
  const exitCode = ending.kind === 'exited' ? ending.code : undefined;
  const output = readOutput(event, exitCode === undefined ? '' : stdout);
  const json = output.kind === 'json' ? output.root : undefined;
  let failure = exitCode === 0 || exitCode === 2 ? undefined : `the hook ${describeEnding(ending)}`;
  if (output.kind === 'invalid') failure = `Claude Code rejects all of the output, because ${output.cause}`;
  const facts = HOOK_RESULTS.get(event) ?? {};
  const specific = keptAt(json, 'hookSpecificOutput');
  return { ...finished, event, facts, handler, output, json, specific, exitCode, failure };
}

/** A list of the text, or an empty one when it is blank. */
export const unlessBlank = (text: string | undefined): string[] => (text?.trim() ? [text.trim()] : []);
