import type { FileKind } from '#schemas/files';
import type { ConfigDocument } from '../../documents/document';
import { nameUses, type NameKind, type NameUse } from '../../documents/name-uses';
import { stem } from '../../effective/components/files';
import { definitionOf } from '../../effective/names';
import { entrySpan, isString, writtenAt } from '../../shape/site';
import { contentSpan } from '../../syntax/strings';
import type { StringNode } from '../../syntax/tree';
import { basename, dirname } from '../../text/paths';
import { span, touches, type Location } from '../../text/span';
import type { Workspace } from '../../workspace/workspace';
import { SKILL_FILE } from '../../workspace/plugin-layout';

/** An agent, a skill, an output style or an MCP server. */
export interface NamedThing {
  readonly kind: NameKind;
  readonly document: ConfigDocument;
  /** The text that gives it a name. */
  readonly nameNode: StringNode | undefined;
  /** The folder or the file that gives it a name. A skill has both kinds of name. */
  readonly namePath: string | undefined;
}

const NAME_KINDS: Partial<Record<FileKind, NameKind>> = {
  skill: 'skill',
  command: 'skill',
  agent: 'agent',
  'output-style': 'output-style',
};

export function thingsIn(document: ConfigDocument): NamedThing[] {
  const { file, place, root } = document;
  const servers = document
    .sites('mcp-server-definition')
    .map(({ key }): NamedThing => ({ kind: 'mcp-server', document, nameNode: key, namePath: undefined }));
  const kind = NAME_KINDS[place.kind];
  if (!kind) return servers;
  const name = place.kind === 'command' ? undefined : writtenAt(root, 'name');
  const nameNode = isString(name) ? name.node : undefined;
  const fileName = nameNode ? undefined : file;
  return [{ kind, document, nameNode, namePath: basename(file) === SKILL_FILE ? dirname(file) : fileName }, ...servers];
}

export const nameOf = ({ nameNode, namePath }: NamedThing): string => nameNode?.value ?? stem(namePath ?? '');

export const locationOf = ({ document: { file, text }, nameNode }: NamedThing): Location => ({
  file,
  span: nameNode ? contentSpan(text, nameNode) : span(0),
});

/** What a name stands for where it is written. Undefined for a built-in or unknown one. */
export function resolveUse(workspace: Workspace, document: ConfigDocument, use: NameUse): NamedThing | undefined {
  const definition = definitionOf(workspace, document, use);
  if (!definition) return undefined;
  const things = thingsIn(definition.document).filter(({ kind }) => kind === use.kind);
  if (use.kind !== 'mcp-server') return things[0];
  const site = definition.document
    .sites('mcp-server-definition')
    .find((each) => touches(entrySpan(each), definition.span.start));
  return things.find(({ nameNode }) => nameNode === site?.key);
}

export const isSameThing = (a: NamedThing, b: NamedThing | undefined): boolean =>
  a.document.file === b?.document.file && a.nameNode?.span.start === b.nameNode?.span.start;

/** The thing that is named or defined under the cursor, with the text there. */
export function thingAt(workspace: Workspace, document: ConfigDocument, offset: number) {
  const use = nameUses(document).find((each) => touches(each.span, offset));
  const used = use && resolveUse(workspace, document, use);
  if (use && used) return { thing: used, name: use.name, span: use.span };
  const thing = thingsIn(document).find(({ nameNode }) => nameNode && touches(nameNode.span, offset));
  return thing && { thing, name: nameOf(thing), span: locationOf(thing).span };
}
