import { candidateFiles, check } from '#core/index';
import { isWithin } from '#core/text/paths';
import { applyEdits, slice } from '#core/text/span';
import { workspaceOf } from './fixture';

/** Every finding in a scenario's files, each with its `path` as the scenario spells it and the `text` that it marks. */
export function findingsIn(scenario) {
  const workspace = workspaceOf(scenario);
  const paths = new Map(Object.keys(scenario.files).map((path) => [workspace.disk.absolute(path), path]));
  const files = [...candidateFiles(workspace, '/')].flat().filter((file) => paths.has(file));
  return files.flatMap((file) => {
    const lines = workspace.lines(file);
    return (check(workspace, file) ?? []).map((diagnostic) => ({
      ...diagnostic,
      path: paths.get(file),
      source: lines.text,
      text: slice(lines.text, diagnostic.span),
      range: lines.rangeOf(diagnostic.span),
    }));
  });
}

/** The findings in `files`, one line each: `warning dead-matcher: bash`. */
export const summarize = (files) =>
  findingsIn({ files }).map(({ severity, code, text }) => `${severity} ${code}: ${text}`);

export { fixesOf } from '#core/index';

/** The scenario once a fix for one of its findings is applied. */
export function afterFix(scenario, finding, { edits = [], changes = [] }) {
  const { absolute } = workspaceOf(scenario).disk;
  const files = new Map(Object.entries(scenario.files).map(([path, content]) => [absolute(path), content]));
  const modes = { ...scenario.modes };
  files.set(absolute(finding.path), applyEdits(finding.source, edits));
  for (const change of changes) {
    if (change.kind === 'create') files.set(change.file, change.text);
    else if (change.kind === 'make-executable') modes[change.file] = '755';
    else {
      for (const path of [...files.keys()].filter((each) => isWithin(change.from, each))) {
        files.set(change.to + path.slice(change.from.length), files.get(path));
        files.delete(path);
      }
    }
  }
  return { ...scenario, files: Object.fromEntries(files), modes };
}
