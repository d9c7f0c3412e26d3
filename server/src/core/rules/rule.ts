import type { Subject } from '#schemas/facts';
import type { FileKind } from '#schemas/files';
import type { ConfigDocument } from '../documents/document';
import type { Location, Span, TextEdit } from '../text/span';
import type { Workspace } from '../workspace/workspace';

export type Severity = 'error' | 'warning' | 'info' | 'hint';

/** A change to the disk that is not an edit of the file at fault. */
export type FileChange =
  | { readonly kind: 'move'; readonly from: string; readonly to: string }
  | { readonly kind: 'create'; readonly file: string; readonly text: string }
  | { readonly kind: 'make-executable'; readonly file: string };

export interface Fix {
  readonly title: string;
  readonly edits?: readonly TextEdit[];
  readonly changes?: readonly FileChange[];
  /** It throws away something that the user wrote, so it is never applied in bulk. */
  readonly discards?: true;
  /** It edits permissions, but is known to change no decision, so it may be applied in bulk. */
  readonly provenHarmless?: true;
}

export interface Finding {
  readonly span: Span;
  /** The cause, the cost and the cure. Text from files goes through `code`. */
  readonly message: string;
  /** Where it differs from the rule's. */
  readonly severity?: Severity;
  /** The likeliest first. A function, because most findings are never fixed and some fixes cost a parse. */
  readonly fixes?: () => readonly (Fix | undefined)[];
  readonly related?: readonly (Location & { readonly message: string })[];
  /** How an editor may draw the text. */
  readonly tag?: 'unnecessary' | 'deprecated';
}

/** Path to content, relative to a project. */
export type ExampleFiles = Readonly<Record<string, string | object>>;

export interface Rule {
  /** Names the problem. Users write it in their configuration, so it never changes. */
  readonly code: string;
  /** That of most of its findings. */
  readonly severity: Severity;
  /** Markdown for its page: what goes wrong in Claude Code, in a few sentences. The first one stands alone in the index. */
  readonly explanation: string;
  /** Shown on its page, and run as tests. */
  readonly wrong: ExampleFiles;
  readonly right: ExampleFiles;
  /** The tools, by MCP server, that the examples take to have been discovered. */
  readonly discovered?: Readonly<Record<string, readonly string[]>>;
  /** Absent: every kind that has no rules of its own. */
  readonly kinds?: readonly FileKind[];
  /** It runs only on a file that has a value for one of these. */
  readonly subjects?: readonly Subject[];
  /** Most rules wait until a file parses, since their findings on a garbled tree would be noise. */
  readonly checksBrokenFiles?: true;
  check(document: ConfigDocument, workspace: Workspace): Iterable<Finding>;
}
