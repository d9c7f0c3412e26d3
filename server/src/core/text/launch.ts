export type Environment = Readonly<Record<string, string>>;

/** A process to start. The core only describes it. */
export interface Launch {
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd: string;
  /** All of it: nothing else is inherited. */
  readonly env: Environment;
}

export type Ending =
  | { readonly kind: 'exited'; readonly code: number }
  | { readonly kind: 'killed'; readonly signal: string }
  /** `cause` is a clause: "there is no such program". */
  | { readonly kind: 'unstarted'; readonly cause: string }
  | { readonly kind: 'timed-out' };

export interface Finished {
  readonly ending: Ending;
  readonly stdout: string;
  readonly stderr: string;
  /** Whether it printed more than was kept. */
  readonly isCut: boolean;
}

/** Completes a sentence about the process. */
export function describeEnding(ending: Ending): string {
  switch (ending.kind) {
    case 'exited':
      return `exited with code ${ending.code}`;
    case 'killed':
      return `was ended by ${ending.signal}`;
    case 'unstarted':
      return `could not start: ${ending.cause}`;
    case 'timed-out':
      return 'ran out of time';
  }
}
