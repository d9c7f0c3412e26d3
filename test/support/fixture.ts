import { Workspace } from '#core/workspace/workspace';
import { memoryHost, PROJECT } from './memory-host';

/** A workspace over a scenario; see `memoryHost`. */
export const workspaceOf = (scenario, options) =>
  new Workspace(memoryHost(scenario, options), scenario.cwd ?? options?.project ?? PROJECT);

const CURSOR = '‸';

/** A workspace over `files`, one of which holds the cursor. Gives that file, its text without the cursor, and the offset. */
export function withCursor(files, scenario = {}) {
  const [path, marked] = Object.entries(files).find(([, text]) => typeof text === 'string' && text.includes(CURSOR));
  const text = marked.replace(CURSOR, '');
  const workspace = workspaceOf({ ...scenario, files: { ...files, [path]: text } });
  return { workspace, file: workspace.disk.absolute(path), text, offset: marked.indexOf(CURSOR) };
}
