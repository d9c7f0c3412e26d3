import { check, isProblem, type Diagnostic } from '../../rules/check';
import type { Workspace } from '../../workspace/workspace';
import type { Region } from './item';

const diagnosticsOf = (workspace: Workspace, file: string): Diagnostic[] => check(workspace, file) ?? [];

/** The findings that start in these regions. */
export function diagnosticsIn(workspace: Workspace, regions: readonly Region[]): Diagnostic[] {
  const found = regions.flatMap(({ file, span }) => {
    const all = workspace.derive(diagnosticsOf, file);
    return span ? all.slice(firstFrom(all, span.start), firstFrom(all, span.end)) : all;
  });
  return [...new Set(found)];
}

export const problemsIn = (workspace: Workspace, regions: readonly Region[]): Diagnostic[] =>
  diagnosticsIn(workspace, regions).filter(isProblem);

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
