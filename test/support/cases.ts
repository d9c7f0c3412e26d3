import { readFileSync } from 'node:fs';

/** What the real Claude Code was recorded doing: one case per line of a file in `test/cases/`. */
export const recorded = (name) =>
  readFileSync(`${import.meta.dirname}/../cases/${name}.jsonl`, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
