import type { ConfigDocument } from '../../documents/document';
import { resolveImports } from '../../effective/memory/imports';
import { join } from '../../text/paths';
import { span, touches, type Location, type Span } from '../../text/span';
import { bodyPaths, componentPaths } from '../../workspace/linked-files';
import { documentAt } from '../../workspace/placement';
import { MANIFEST_FOLDER, SKILL_FILE } from '../../workspace/plugin-layout';
import { scriptsOf } from '../../workspace/scripts';
import type { Workspace } from '../../workspace/workspace';
import { takesImports } from '../vocabulary/substitutions';
import { locationOf, thingAt } from './symbols';

export interface Link {
  readonly span: Span;
  /** A file that exists. */
  readonly target: string;
}

/** The imports, scripts and other paths in a file that lead somewhere. */
export function links(workspace: Workspace, file: string): Link[] {
  const document = documentAt(workspace, file);
  if (!document) return [];
  return pathsIn(workspace, document).flatMap(({ span: at, target }) => {
    // A folder cannot be opened, but the file that makes it a skill or a plugin can.
    const candidates = [target, join(target, SKILL_FILE), join(target, MANIFEST_FOLDER, 'plugin.json')];
    const found = candidates.find((candidate) => workspace.host.kindOf(candidate) === 'file');
    return found ? [{ span: at, target: found }] : [];
  });
}

function pathsIn(workspace: Workspace, document: ConfigDocument): Link[] {
  return [
    ...(takesImports(document) ? resolveImports(workspace.host, document) : []),
    ...bodyPaths(workspace, document),
    ...scriptsOf(workspace, document),
    ...componentPaths(document),
  ];
}

/** Where the name or the path under the cursor leads. `origin` is that name or path. */
export function definition(
  workspace: Workspace,
  file: string,
  offset: number,
): (Location & { origin: Span }) | undefined {
  const document = documentAt(workspace, file);
  const named = document && thingAt(workspace, document, offset);
  if (named) return { ...locationOf(named.thing), origin: named.span };
  const link = links(workspace, file).find((each) => touches(each.span, offset));
  return link && { file: link.target, span: span(0), origin: link.span };
}
