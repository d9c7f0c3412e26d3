import type { Wish } from './changes';
import type { DirectoryParams, FileEdit, Location, Request } from './common';

/** What Claude Code would do with a call. */
export const simulateRequest: Request<SimulateParams, AnswerLine[]> = 'claudeConfig/simulate';

export interface SimulateParams extends DirectoryParams {
  /** As far as it has been typed. */
  call: string;
  /** In place of the one that the settings start in. */
  mode?: string;
}

/** Its text is plain, with secrets masked. `location`, `call` and `choices` say what picking it does. */
export interface AnswerLine {
  /** A codicon id. */
  icon: string;
  label: string;
  description?: string;
  detail?: string;
  location?: Location;
  /** A call to test. */
  call?: string;
  /** Each is a mode to test in, or rules to add. */
  choices?: { label: string; description?: string; detail: string; mode?: string; wishes?: Wish[] }[];
}

/** Whether Claude may read and edit a file. */
export const fileAccessRequest: Request<FileAccessParams, AnswerLine[]> = 'claudeConfig/fileAccess';

export interface FileAccessParams extends DirectoryParams {
  uri: string;
}

/** For each URI, why Claude may not read it. */
export const readDenialsRequest: Request<ReadDenialsParams, (string | null)[]> = 'claudeConfig/readDenials';

export interface ReadDenialsParams extends DirectoryParams {
  uris: readonly string[];
}

/** The rules that can go, by file. */
export const tidyRequest: Request<DirectoryParams, TidyPlan[]> = 'claudeConfig/planTidying';

export interface TidyPlan {
  /** The file's short path. */
  label: string;
  /** How many rules go. */
  description: string;
  edit: FileEdit;
  /** The text before and after the edit, to be shown: its secrets are masked. */
  before: string;
  after: string;
}
