import type { Scope } from '../documents/place';
import type { Span } from '../text/span';

export type Status =
  /** Loaded at launch, even if another rule outranks it. */
  | 'active'
  /** Waits for a matching path, or for its skill or agent to run. */
  | 'conditional'
  /** A skill that only the model can invoke. */
  | 'hidden'
  | 'overridden'
  | 'disabled'
  | 'untrusted'
  | 'unapproved'
  | 'invalid';

export interface Origin {
  readonly scope: Scope;
  readonly file: string;
  readonly span: Span;
}

/** Something that a file configures, with what became of it. */
export interface Entry extends Origin {
  readonly status: Status;
  /** Why it is not simply active, as a clause: "overridden by your personal skill". */
  readonly reason?: string;
  /** What took its place. */
  readonly winner?: Origin;
}
