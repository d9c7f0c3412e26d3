/** What the client and the server say to each other beyond LSP. Plain data: neither side's code is imported here. */

export interface InitializationOptions {
  /** Replaces the user's home folder. */
  home?: string;
  /** Replaces the folder of managed policy. */
  managedDir?: string;
}

/** What a client may say of itself under its `experimental` capabilities. */
export interface ClientFeatures {
  /** The editor's command that opens the list of suggestions. */
  suggestCommand?: string;
}

export type ViewId = 'permissions';

/** Client to server: the rows of a view, or the children of one row. Takes `RowsParams` and returns `Row[]`. */
export const rowsRequest = 'claudeConfig/rows';

export interface RowsParams {
  view: ViewId;
  /** The URI of the folder in which Claude Code would be started. */
  directory: string;
  /** The id of the row whose children are wanted; absent for the top level. */
  parent?: string;
}

/** One line of a view, ready to show. */
export interface Row {
  /** Unique in its view and stable across edits, so that a refresh keeps expansion and selection. */
  id: string;
  /** Plain text. */
  label: string;
  /** Plain text, shown faintly after the label. */
  description?: string;
  /** Markdown, in which the server has escaped all text from files. */
  tooltip?: string;
  /** A codicon id. */
  icon?: string;
  tone?: Tone;
  /** Present when the row has children: how it first appears. */
  children?: 'collapsed' | 'expanded';
  /** What a click opens. */
  location?: Location;
  /** What can be done with the row; the manifest's menus match on these names. */
  actions?: readonly string[];
  /** How many problems the row holds, shown as a badge. */
  problems?: number;
}

export type Tone = 'dimmed' | 'warning' | 'error';

/** The same shape as LSP's `Location`. */
export interface Location {
  uri: string;
  range: { start: Position; end: Position };
}

interface Position {
  line: number;
  character: number;
}

/** Server to client, without parameters: the rows may have changed. */
export const changedNotification = 'claudeConfig/changed';

/**
 * Client to server: the language of a file that its path alone does not give away, such as a plugin's agent.
 * Takes `LanguageParams` and returns a `LanguageId`, or null for a file that is not Claude Code's.
 */
export const languageRequest = 'claudeConfig/language';

export interface LanguageParams {
  uri: string;
}

/** The languages in the manifest. Skills and commands have their own, since only they know `$ARGUMENTS` and inline shell. */
export type LanguageId = 'claude-skill' | 'claude-markdown' | 'claude-json';
