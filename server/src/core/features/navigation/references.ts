import type { ConfigDocument } from '../../documents/document';
import { nameUses, type NameUse } from '../../documents/name-uses';
import { configurationAt, configurationFor } from '../../effective/configuration';
import { stateDocument } from '../../effective/state';
import { keyPath } from '../../shape/site';
import type { Location } from '../../text/span';
import { documentAt } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';
import { isSameThing, locationOf, nameOf, resolveUse, thingAt, thingsIn, type NamedThing } from './symbols';

/** The project's files, and the personal and managed ones that apply beside `document`. */
function documentsInReach(
  workspace: Workspace,
  projectFiles: Iterable<string>,
  document?: ConfigDocument,
): ConfigDocument[] {
  const configuration = document
    ? configurationFor(workspace, document)
    : configurationAt(workspace, workspace.startFolder);
  const { settings, skills, agents, outputStyles, mcpServers } = configuration;
  const configured = [...skills, ...agents, ...outputStyles, ...mcpServers].map((entry) => entry.document);
  const own = [...projectFiles].map((file) => documentAt(workspace, file));
  const all = [document, stateDocument(workspace), ...settings.files, ...configured, ...own].filter(
    (each) => each !== undefined,
  );
  return [...new Map(all.map((each) => [each.file, each])).values()];
}

export interface Use {
  readonly document: ConfigDocument;
  readonly use: NameUse;
}

/** `from` is the file in which the user asks. */
export function usesOf(
  workspace: Workspace,
  thing: NamedThing,
  from: ConfigDocument,
  projectFiles: Iterable<string>,
): Use[] {
  const { projectRoot } = configurationFor(workspace, from);
  return documentsInReach(workspace, projectFiles, from).flatMap((document) =>
    nameUses(document)
      .filter((use) => use.kind === thing.kind && isSameThing(thing, resolveUse(workspace, document, use)))
      // The state file holds an entry for every project on the machine.
      .filter((use) => document.place.kind !== 'state' || keyPath(use.site).includes(projectRoot))
      .map((use) => ({ document, use })),
  );
}

export interface References {
  readonly definition: Location;
  readonly uses: readonly Location[];
}

export function references(
  workspace: Workspace,
  file: string,
  offset: number,
  projectFiles: Iterable<string>,
): References | undefined {
  const from = documentAt(workspace, file);
  const thing = from && thingAt(workspace, from, offset)?.thing;
  if (!thing) return undefined;
  const uses = usesOf(workspace, thing, from, projectFiles).map(({ document, use }) => ({
    file: document.file,
    span: use.span,
  }));
  return { definition: locationOf(thing), uses };
}

export interface WorkspaceSymbol extends Location {
  readonly name: string;
  readonly kind: NamedThing['kind'];
  readonly scope: string;
}

/** The things whose names hold the letters of `query`, in order. */
export function workspaceSymbols(
  workspace: Workspace,
  query: string,
  projectFiles: Iterable<string>,
): WorkspaceSymbol[] {
  const letters = [...query.toLowerCase()];
  const matches = (name: string) => {
    let from = 0;
    return letters.every((letter) => (from = name.toLowerCase().indexOf(letter, from) + 1) > 0);
  };
  return documentsInReach(workspace, projectFiles)
    .flatMap(thingsIn)
    .map((thing) => ({
      ...locationOf(thing),
      name: nameOf(thing),
      kind: thing.kind,
      scope: thing.document.place.scope,
    }))
    .filter(({ name }) => name.trim() !== '' && matches(name));
}
