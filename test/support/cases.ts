import { casesIn } from '../../server/scripts/verify/cases';

/** What the real Claude Code was recorded doing: one case per line of a file in `test/cases/`. */
export const recorded = (name) => casesIn(`${name}.jsonl`);
