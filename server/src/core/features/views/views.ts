import { configurationAt } from '../../effective/configuration';
import type { Workspace } from '../../workspace/workspace';
import { agentsView } from './agents';
import { hooksView } from './hooks';
import type { View } from './item';
import { memoryView } from './memory';
import { permissionsView } from './permissions';
import { pluginsView } from './plugins';
import { serversView } from './servers';
import { settingsView } from './settings';
import { skillsView } from './skills';
import { Tree } from './tree';

const planted = (view: View) => (workspace: Workspace, cwd: string) =>
  new Tree(workspace, () => view(configurationAt(workspace, cwd)));

const VIEWS = {
  permissions: planted(permissionsView),
  settings: planted(settingsView),
  hooks: planted(hooksView),
  skills: planted(skillsView),
  agents: planted(agentsView),
  servers: planted(serversView),
  memory: planted(memoryView),
  plugins: planted(pluginsView),
};

/** A view of what is in effect for Claude Code started in `cwd`. It is kept until any file changes. */
export const viewTree = (workspace: Workspace, view: keyof typeof VIEWS, cwd: string): Tree =>
  workspace.derive(VIEWS[view], cwd);
