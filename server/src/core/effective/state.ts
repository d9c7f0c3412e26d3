import type { ConfigDocument } from '../documents/document';
import { keptAt, stringsIn, type Site } from '../shape/site';
import { basename, dirname, join } from '../text/paths';
import { belongsToProject } from '../workspace/locate';
import { CONFIG_FOLDER } from '../workspace/placement';
import type { Workspace } from '../workspace/workspace';
import type { Configuration } from './configuration';
import { isTracked } from './repository';
import type { MergedSettings } from './settings/settings';
import { valueAt } from './written';

/** `~/.claude.json`, which also holds the user's account: take single keys from it, and never pass it on whole. */
export function stateDocument(workspace: Workspace): ConfigDocument | undefined {
  const { stateFile, userDir } = workspace.host.places;
  return workspace.document(stateFile, { kind: 'state', scope: 'user', root: userDir });
}

/** What Claude Code has noted about the project. */
export const projectState = ({ workspace, projectRoot }: Configuration): Site | undefined =>
  keptAt(stateDocument(workspace)?.data, 'projects', workspace.host.realPath(projectRoot));

export const projectFlag = (configuration: Configuration, key: string): boolean =>
  valueAt(projectState(configuration), key) === true;

export const projectList = (configuration: Configuration, key: string): string[] =>
  stringsIn(keptAt(projectState(configuration), key)).map(({ node }) => node.value);

/** What the files that do not wait for trust add up to. */
export const trustedSettings = (configuration: Configuration): MergedSettings =>
  configuration.settings.only((file) => !awaitsTrust(configuration, file));

/** Whether the file's grants are held back, because it came with a repository that is not trusted yet. */
export function awaitsTrust(configuration: Configuration, document: ConfigDocument): boolean {
  const { file, place } = document;
  if (!belongsToProject(document) || configuration.trusted) return false;
  const { host } = configuration.workspace;
  if (dirname(file) === host.places.userDir) return false;
  if (place.scope === 'project') return true;
  const isLinked = host.realPath(file) !== join(host.realPath(place.root), CONFIG_FOLDER, basename(file));
  return isLinked || isTracked(host, file);
}
