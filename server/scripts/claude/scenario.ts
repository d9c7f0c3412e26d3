import { resolve } from 'node:path/posix';
import { SANDBOX_HOME } from './sandbox';

export const SANDBOX_PROJECT = `${SANDBOX_HOME}/project`;

export interface Call {
  readonly tool: string;
  readonly input: object;
}

/** A machine, and what Claude does on it. */
export interface Scenario {
  /** Path to text or to a JSON value. Text that starts with `#!` is executable. */
  readonly files?: Readonly<Record<string, unknown>>;
  /** Link to target. */
  readonly symlinks?: Readonly<Record<string, string>>;
  readonly cwd?: string;
  readonly trusted?: boolean;
  readonly git?: boolean;
  /** More flags for Claude Code. */
  readonly args?: readonly string[];
  readonly calls?: readonly Call[];
  /** Texts to look for in what the model is sent. */
  readonly look?: readonly string[];
  /** Whether commands, hooks and MCP servers really run. */
  readonly run?: boolean;
}

interface State {
  readonly projects?: Readonly<Record<string, object>>;
}

/** Where a scenario's path lies in the sandbox. */
export const inSandbox = (path: string): string => resolve(SANDBOX_PROJECT, path.replace(/^~(?=\/)/, SANDBOX_HOME));

/** The scenario's files, with the project marked as trusted in `~/.claude.json`. */
export function withTrust({ files = {}, trusted }: Scenario, project: string): Readonly<Record<string, unknown>> {
  const written = files['~/.claude.json'] ?? {};
  if (trusted === false || typeof written !== 'object') return files;
  const state: State = written;
  const entry = { hasTrustDialogAccepted: true, ...state.projects?.[project] };
  return { ...files, '~/.claude.json': { ...state, projects: { ...state.projects, [project]: entry } } };
}
