// A recipe is a dialogue, written as a generator: it yields each question and is handed the answer.
import type { Configuration } from '../../effective/configuration';
import type { Location } from '../../text/span';
import type { FileEdit } from '../changes/change';
import type { Refusal } from '../refusal';

export interface Option {
  /** The answer that stands for it. */
  readonly key: string;
  readonly label: string;
  readonly description?: string;
  /** Markdown. */
  readonly detail?: string;
}

export interface Choice {
  readonly kind: 'pick';
  readonly field: string;
  readonly prompt: string;
  readonly options: readonly Option[];
}

/** Its problems and warnings are sentences of Markdown. */
export interface Input {
  readonly kind: 'input';
  readonly field: string;
  readonly prompt: string;
  readonly example?: string;
  /** Why the answer cannot be taken. */
  readonly problemWith?: (answer: string) => string | undefined;
  /** What the user should know before going on with the answer. */
  readonly warningOn?: (answer: string) => string | undefined;
}

interface NewFile {
  readonly file: string;
  readonly text: string;
  readonly isExecutable?: boolean;
}

/** To be carried out in the order of its fields. Nothing is at the path of a new file, nor where a file moves to. */
export interface Blueprint {
  readonly files: readonly NewFile[];
  readonly edits: readonly FileEdit[];
  readonly move?: { readonly from: string; readonly to: string };
  /** What to select afterwards, in the text as it is by then. */
  readonly cursor: Location;
  /** What was done and what comes next, in Markdown. */
  readonly summary: string;
}

/** A part of a recipe. One that yields a refusal is never resumed. */
export type Dialogue<Result> = Generator<Choice | Input | Refusal, Result, string>;

export type Recipe = (configuration: Configuration) => Dialogue<Blueprint>;

export function* refuse(refusal: string): Dialogue<never> {
  for (;;) yield { refusal };
}

export function* input(question: Omit<Input, 'kind'>): Dialogue<string> {
  return yield { kind: 'input', ...question };
}

export function* pick<Each extends Option>(field: string, prompt: string, options: readonly Each[]): Dialogue<Each> {
  const answer = yield { kind: 'pick', field, prompt, options };
  return options.find(({ key }) => key === answer) ?? (yield* refuse('That choice is not on offer here.'));
}
