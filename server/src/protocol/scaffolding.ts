import type { Choice } from './changes';
import type { DirectoryParams, FileEdit, Location, Request } from './common';

/**
 * What to write for a new skill, hook and so on. The client adds the answer to each question, and asks again. The
 * server writes nothing.
 */
export const scaffoldRequest: Request<ScaffoldParams, ScaffoldReply> = 'claudeConfig/scaffold';

export type RecipeId =
  'skill' | 'agent' | 'hook' | 'rule' | 'output-style' | 'mcp-server' | 'plugin' | 'convert-command';

export interface ScaffoldParams extends DirectoryParams {
  recipe: RecipeId;
  /** By the `field` of their questions. That of `file` is a URI. */
  answers: Readonly<Record<string, string>>;
}

/** What it has to say is plain text. */
export interface ScaffoldReply {
  next: ScaffoldQuestion | { kind: 'refusal'; message: string } | Blueprint;
  /** What the user should know about an answer that was taken, by its field. */
  warnings: Readonly<Record<string, string | undefined>>;
}

export type ScaffoldQuestion =
  | { kind: 'pick'; field: string; prompt: string; choices: (Omit<Choice, 'answer'> & { answer: string })[] }
  /** `problem` says why the field's answer was not taken. */
  | { kind: 'input'; field: string; prompt: string; example?: string; problem?: string };

/** To be carried out in the order of its fields, without overwriting a file. */
export interface Blueprint {
  kind: 'blueprint';
  files: { uri: string; text: string; isExecutable?: boolean }[];
  edits: FileEdit[];
  move?: { from: string; to: string };
  /** What to open and select afterwards. */
  cursor: Location;
  summary: string;
}
