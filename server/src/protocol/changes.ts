import type { DirectoryParams, FileEdit, Request } from './common';
import type { ViewId } from './views';

/**
 * How to change the settings files as the user wishes. The client adds the answer to each question to the wish, and
 * asks again. The server writes nothing.
 */
export const changeRequest: Request<ChangeParams, ChangeReply> = 'claudeConfig/planChange';

export interface ChangeParams extends DirectoryParams {
  wish: Wish;
}

/** A change, as far as it is known. To put a rule into a list without questions, give `rule`, `behavior` and `scope`. */
export interface Wish {
  action: 'add-rule' | 'add-setting' | 'move' | 'remove' | 'set-permission';
  /** What is moved or removed, the list that a rule is added to, or the tool whose permission is set. */
  row?: { view: ViewId; id: string };
  rule?: string;
  behavior?: 'deny' | 'ask' | 'allow';
  /** A setting's keys, with dots between them. */
  key?: string;
  /** A setting's value, as it was typed. */
  value?: string;
  scope?: 'local' | 'project' | 'user';
  /** The warnings that the user has agreed to. */
  accepted?: readonly string[];
}

/** All of its text is plain, with secrets masked, but for that of `edits`. */
export type ChangeReply =
  | { kind: 'pick'; title: string; choices: Choice[] }
  | { kind: 'input'; title: string; prompt: string; field: 'rule' | 'value' }
  | { kind: 'confirm'; warnings: string[] }
  | { kind: 'refusal'; message: string }
  /** `edits` are in the order in which to save them: the file that gains a value comes first. */
  | { kind: 'plan'; edits: FileEdit[]; summary: string };

export interface Choice {
  label: string;
  description?: string;
  detail?: string;
  answer: Partial<Wish>;
}
