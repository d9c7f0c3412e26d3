export type Platform = 'linux' | 'darwin' | 'win32';

/** Where Claude Code looks outside a project. */
export interface Places {
  readonly home: string;
  /** `~/.claude`, or `CLAUDE_CONFIG_DIR`. */
  readonly userDir: string;
  /** `~/.claude.json`, which holds trust and MCP servers. */
  readonly stateFile: string;
  readonly managedDir: string;
  /** Not Claude Code's but ours, for what can be found out again. */
  readonly cacheDir: string;
}

/** What a path leads to, after symlinks. */
export type EntryKind = 'file' | 'directory' | 'other';

export interface Entry {
  readonly name: string;
  readonly kind: EntryKind;
  readonly isLink: boolean;
}

/** A file's text, or why there is none, as a clause: "it is larger than 2 MB". */
export type FileContent = { readonly text: string } | { readonly refusal: string };

/** Everything that the core knows of the machine. No method throws. */
export interface Host {
  readonly platform: Platform;
  readonly places: Places;
  /** Undefined when nothing is there. */
  read(file: string): FileContent | undefined;
  /** In code-point order; empty when there is no such folder. */
  list(directory: string): readonly Entry[];
  kindOf(path: string): EntryKind | undefined;
  isExecutable(file: string): boolean;
  /** With symlinks resolved, as far as the path exists. */
  realPath(path: string): string;
  /** The paths that a git index file lists, from the top of its checkout. */
  gitIndex(file: string): ReadonlySet<string>;
  /** Runs a match against a user's regex or glob, and gives up with undefined when that backtracks for too long. */
  withinTimeLimit<Result>(match: () => Result): Result | undefined;
}

export function textOf(host: Host, file: string): string | undefined {
  const content = host.read(file);
  return content && 'text' in content ? content.text : undefined;
}

/** A path from a file, with the slashes and the drive letter that the core uses. */
export const fromNative = ({ platform }: Host, path: string): string =>
  platform === 'win32' ? path.replaceAll('\\', '/').replace(/^[a-z]:/, (drive) => drive.toUpperCase()) : path;
