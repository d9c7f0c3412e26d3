import type { DirectoryParams, Location, Request } from './common';

/** Something that starts a process or contacts a host, and so needs the user's consent. */
export type Job = McpJob | HookJob;

/** Asks a server for its tools. */
export interface McpJob extends DirectoryParams {
  kind: 'mcp';
  server: string;
}

/** Runs one of a file's command hooks, counted from 0. */
export interface HookJob {
  kind: 'hook';
  uri: string;
  index: number;
}

/** What a job would do. It starts nothing. */
export const planRequest: Request<Job, JobPlan | JobRefusal> = 'claudeConfig/plan';

/** Plain text, for the user to see in full. */
export interface JobPlan {
  question: string;
  details: readonly string[];
  /** Stands for exactly this plan. */
  digest: string;
}

export interface JobRefusal {
  refusal: string;
}

/** Carries out a plan that the user has agreed to. */
export const runRequest: Request<RunParams, JobOutcome | JobRefusal> = 'claudeConfig/run';

export interface RunParams {
  job: Job;
  /** Of the plan that the user saw. The run is refused if the job would now do anything else. */
  digest: string;
  /** Whether the editor trusts the workspace. */
  trusted: boolean;
  /** A hook's standard input. */
  input?: string;
  /** Under which `$/progress` reports each step, as a string. */
  stepToken?: string;
}

/** Plain text. */
export interface JobOutcome {
  failed: boolean;
  summary: string;
  details: readonly string[];
}

/** The servers that can be asked for their tools. */
export const serversRequest: Request<DirectoryParams, ServerChoice[]> = 'claudeConfig/mcpServers';

export interface ServerChoice {
  label: string;
  description: string;
  job: McpJob;
}

/** An input for the command hook at a place, if there is one. */
export const sampleRequest: Request<Location, HookSample | null> = 'claudeConfig/hookSample';

export interface HookSample {
  job: HookJob;
  event: string;
  input: string;
}
