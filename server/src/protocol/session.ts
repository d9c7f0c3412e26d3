import type { Request } from './common';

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
  /** The editor's command that tries a hook. It gets `{ location }`. */
  tryHookCommand?: string;
  /** The editor's command that asks an MCP server for its tools. It gets `{ job, thenSuggest }`. */
  discoverCommand?: string;
}

/** Server to client, without parameters: earlier answers may be out of date. */
export const changedNotification = 'claudeConfig/changed';

/** The language of a file that its path alone does not give away, such as a plugin's agent. */
export const languageRequest: Request<{ uri: string }, LanguageId | null> = 'claudeConfig/language';

/** The languages in the manifest. Skills and commands have their own, since only they know `$ARGUMENTS` and inline shell. */
export type LanguageId = 'claude-skill' | 'claude-markdown' | 'claude-json';
