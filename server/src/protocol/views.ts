import type { DirectoryParams, Location, Request } from './common';
import type { McpJob } from './jobs';

export const VIEW_IDS = [
  'permissions',
  'settings',
  'hooks',
  'skills',
  'agents',
  'servers',
  'memory',
  'plugins',
] as const;
export type ViewId = (typeof VIEW_IDS)[number];

/** The rows of a view, or the children of one row. */
export const rowsRequest: Request<RowsParams, Row[]> = 'claudeConfig/rows';

export interface RowsParams extends DirectoryParams {
  view: ViewId;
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
  /** What its `discover` action runs. */
  job?: McpJob;
}

export type Tone = 'dimmed' | 'warning' | 'error';

/** The merged settings as JSON, with secrets masked. */
export const effectiveSettingsRequest: Request<DirectoryParams, string> = 'claudeConfig/effectiveSettings';

/** The settings files that Claude Code ignores. */
export const ignoredFilesRequest: Request<DirectoryParams, IgnoredFile[]> = 'claudeConfig/ignoredFiles';

export interface IgnoredFile {
  /** Its path as people say it. Plain text, like `cause`. */
  name: string;
  cause: string;
  location: Location;
}
