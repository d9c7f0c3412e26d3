import { configurationAt } from '../../effective/configuration';
import type { Workspace } from '../../workspace/workspace';
import type { View } from './item';
import { permissionsView } from './permissions';
import { Tree } from './tree';

const planted = (view: View) => (workspace: Workspace, cwd: string) =>
  new Tree(workspace, () => view(configurationAt(workspace, cwd)));

const VIEWS = {
  permissions: planted(permissionsView),
};

/** A view of what is in effect for Claude Code started in `cwd`. It is kept until any file changes. */
export const viewTree = (workspace: Workspace, view: keyof typeof VIEWS, cwd: string): Tree =>
  workspace.derive(VIEWS[view], cwd);
