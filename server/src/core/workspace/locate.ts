import { VARIABLES, type Usage } from '#schemas/catalog/substitutions';
import type { ConfigDocument } from '../documents/document';
import { isOfProject } from '../documents/place';
import { fromNative } from '../text/host';
import { dirname, isAbsolute, resolve } from '../text/paths';
import type { Workspace } from './workspace';

/** Where a written path leads. */
export interface Located {
  readonly target: string;
  /** What it starts from. `cwd` is taken to be the project; for a file of no project, both are the start folder. */
  readonly base: 'project' | 'cwd' | 'skill' | 'owner' | 'home' | 'root';
}

export const usageIn = ({ place }: ConfigDocument, part: Usage['part']): Usage => ({
  part,
  kind: place.kind,
  inPlugin: place.scope === 'plugin',
});

export const belongsToProject = ({ place }: ConfigDocument): boolean => isOfProject(place.scope);

/** Where Claude Code starts when it reads the file: in its project, if it belongs to one. */
export const startFolderOf = (workspace: Workspace, document: ConfigDocument): string =>
  belongsToProject(document) ? document.place.root : workspace.startFolder;

interface Context {
  readonly part: Usage['part'];
  /** A shell also knows `~`, `$HOME` and variables without braces. */
  readonly hasShell: boolean;
}

const LEADING_VARIABLE = /^(?:\$\{(?<braced>\w+)(?::-[^}]*)?\}|\$(?<bare>\w+)|~)(?=\/|$)/;

/** Undefined when the files do not tell: the path has a glob, or a variable that has no known value there. */
export function locate(
  workspace: Workspace,
  document: ConfigDocument,
  written: string,
  context: Context,
): Located | undefined {
  const path = fromNative(workspace.host, written);
  const lead = LEADING_VARIABLE.exec(path);
  const rest = path.slice(lead?.[0].length);
  if (/[$`*?{}<>%\\]|^~|:\/\//.test(rest)) return undefined;
  if (!lead && isAbsolute(path)) return { base: 'root', target: resolve('/', path) };
  const base = lead ? baseOf(lead, document, context) : 'cwd';
  return base && { base, target: resolve(baseFolder(base, workspace, document), `./${rest}`) };
}

function baseOf({ groups }: RegExpExecArray, document: ConfigDocument, { part, hasShell }: Context) {
  if (!groups?.braced && !hasShell) return undefined;
  const name = groups?.braced ?? groups?.bare ?? 'HOME';
  if (name === 'HOME') return hasShell || part === 'server' ? 'home' : undefined;
  const variable = VARIABLES.get(name);
  return variable?.worksIn(usageIn(document, part)) ? variable.folder : undefined;
}

export function baseFolder(base: Located['base'], workspace: Workspace, document: ConfigDocument): string {
  const { file, place } = document;
  if (base === 'home') return workspace.host.places.home;
  if (base === 'owner' && place.scope === 'plugin') return place.root;
  if (base === 'owner' || base === 'skill') return dirname(file);
  return startFolderOf(workspace, document);
}
