import type { Configuration } from '../../effective/configuration';
import type { Written } from '../../effective/written';
import type { Behavior } from '../../syntax/permission-rule';
import type { Location, Span } from '../../text/span';

export type Tone = 'dimmed' | 'warning' | 'error';

/** A whole file, or a part of it. */
export interface Region {
  readonly file: string;
  readonly span?: Span;
}

/**
 * One line of a view, as the view describes it. The tree masks its text and gives it an id. Whatever costs time
 * is a function, which is called only for the rows that are asked for.
 */
export interface Item {
  /** Tells it from its siblings, and stays the same across edits. */
  readonly key: string;
  /** Plain text, like `description`. */
  readonly label: string;
  readonly description?: string;
  /** Paragraphs of Markdown. Text from files goes through `code` or `escapeMarkdown`. */
  readonly tooltip?: () => readonly (string | false | undefined)[];
  /** A codicon id. */
  readonly icon?: string;
  readonly tone?: Tone;
  readonly location?: Location;
  /** Where the problems that its badge counts lie. */
  readonly covers?: () => readonly Region[];
  readonly children?: () => readonly Item[];
  readonly isExpanded?: boolean;
  /** Names that the editor's menus match on. */
  readonly actions?: readonly string[];
  /** The value that `move` and `remove` act on. */
  readonly written?: Written;
  /** The list of rules that it is, or is in. */
  readonly behavior?: Behavior;
  /** The rule that names just this tool, for `set-permission`. */
  readonly rule?: string;
  /** The MCP server that `discover` asks. */
  readonly server?: string;
}

/** The top level of a view. Empty when there is nothing to show, so that the editor welcomes the user instead. */
export type View = (configuration: Configuration) => Item[];
