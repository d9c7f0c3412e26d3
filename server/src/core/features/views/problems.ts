import { check, type Diagnostic } from '../../rules/check';
import type { Workspace } from '../../workspace/workspace';
import type { Region } from './item';

const problemsOf = (workspace: Workspace, file: string): Diagnostic[] =>
  (check(workspace, file) ?? []).filter(({ severity }) => severity === 'error' || severity === 'warning');

/** The errors and warnings that start in these regions. */
export function problemsIn(workspace: Workspace, regions: readonly Region[]): Diagnostic[] {
  const problems = regions.flatMap(({ file, span }) => {
    const all = workspace.derive(problemsOf, file);
    return span ? all.slice(firstFrom(all, span.start), firstFrom(all, span.end)) : all;
  });
  return [...new Set(problems)];
}

/** `problems` are in the order of the text. */
function firstFrom(problems: readonly Diagnostic[], offset: number): number {
  let [low, high] = [0, problems.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((problems[middle]?.span.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
