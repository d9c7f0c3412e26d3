import type { LaunchPlan, Refusal } from '#core/index';
import type { JobOutcome } from '#protocol';
import type { Controls } from '../mcp/main';

/** A job's plan, with the means to carry it out. */
export interface Prepared {
  readonly plan: LaunchPlan<unknown>;
  run(controls: Controls, input: string): Promise<JobOutcome | Refusal>;
}
