import type { ConfigDocument } from '../documents/document';
import { keptAt, keptValue, type Site } from '../shape/site';
import { basename, dirname, join } from '../text/paths';
import { CONFIG_FOLDER } from '../workspace/placement';
import type { Workspace } from '../workspace/workspace';
import type { Configuration } from './configuration';
import { isTracked } from './repository';

/** `~/.claude.json`, which also holds the user's account: take single keys from it, and never pass it on whole. */
export function stateDocument(workspace: Workspace): ConfigDocument | undefined {
  const { stateFile, userDir } = workspace.host.places;
  return workspace.document(stateFile, { kind: 'state', scope: 'user', root: userDir });
}

/** What Claude Code has noted about a project under `key`. */
export function projectState(workspace: Workspace, root: string, key: string): Site | undefined {
  const projects = keptAt(stateDocument(workspace)?.data, 'projects');
  return keptAt(projects, workspace.host.realPath(root), key);
}

export function projectFlag(workspace: Workspace, root: string, key: string): boolean {
  const site = projectState(workspace, root, key);
  return site !== undefined && keptValue(site) === true;
}

export const isTrusted = (workspace: Workspace, root: string): boolean =>
  projectFlag(workspace, root, 'hasTrustDialogAccepted');

/** Whether the file's grants are held back, because it came with a repository that is not trusted yet. */
export function awaitsTrust(configuration: Configuration, { file, place }: ConfigDocument): boolean {
  if ((place.scope !== 'project' && place.scope !== 'local') || configuration.trusted) return false;
  const { host } = configuration.workspace;
  if (dirname(file) === host.places.userDir) return false;
  if (place.scope === 'project') return true;
  const isLinked = host.realPath(file) !== join(host.realPath(place.root), CONFIG_FOLDER, basename(file));
  return isLinked || isTracked(host, file);
}
