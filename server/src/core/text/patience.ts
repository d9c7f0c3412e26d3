import type { Host } from './host';

const MAX_STALLS = 3;

/** A time limit for a series of users' regexes. Each stall costs the whole limit, so after a few the rest are not tried. */
export class Patience {
  #stalls = 0;

  constructor(private readonly host: Host) {}

  get isSpent(): boolean {
    return this.#stalls >= MAX_STALLS;
  }

  withinTimeLimit(match: () => boolean): boolean | undefined {
    const result = this.isSpent ? undefined : this.host.withinTimeLimit(match);
    if (result === undefined) this.#stalls++;
    return result;
  }
}
